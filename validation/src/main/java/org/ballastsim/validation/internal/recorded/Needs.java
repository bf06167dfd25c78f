package org.ballastsim.validation.internal.recorded;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.trace.RankCalls;
import org.ballastsim.formats.internal.trace.Trace;
import org.ballastsim.simulator.internal.schedule.Dependence;

/** What each call of a real run could not end without, and when two ranks were last in step. */
final class Needs {
    /** One call of one rank. */
    record Call(int rank, int call) {}

    private final Trace trace;

    /** For each part of a collective, the part that started last among those that it needs. */
    private final IdentityHashMap<RankCalls.Operation, Call> lastNeeded = new IdentityHashMap<>();

    /** For each part of a collective that needs all others, those. */
    private final IdentityHashMap<RankCalls.Operation, List<RankCalls.Operation>> everyone = new IdentityHashMap<>();

    /** For a receive, the last receiver of the sends that are queued in front of its own. */
    private final IdentityHashMap<RankCalls.Operation, Call> queuedBehind = new IdentityHashMap<>();

    private final Map<Long, LongArrayList> byPair = new HashMap<>();
    private final Map<Integer, LongArrayList> byGroup = new HashMap<>();
    private final List<Set<Integer>> groupsOfRank;

    Needs(Trace trace) {
        this.trace = trace;
        groupsOfRank = Stream.<Set<Integer>>generate(HashSet::new)
                .limit(trace.ranks().size())
                .toList();
        trace.collectives().forEach(this::add);
        trace.ranks().forEach(this::findQueues);
        byGroup.keySet()
                .forEach(group -> trace.groups()
                        .get(group)
                        .forEach(rank -> groupsOfRank.get(rank).add(group)));
        for (int rank = 0; rank < trace.ranks().size(); rank++) {
            for (RankCalls.Operation receive : trace.ranks().get(rank).operations()) {
                if (receive.kind == RankCalls.Kind.RECEIVE && receive.partner != null) {
                    byPair.computeIfAbsent(pair(rank, receive.peer), any -> new LongArrayList())
                            .add(Math.max(
                                    entry(new Call(rank, receive.end)),
                                    entry(new Call(receive.peer, receive.partner.start))));
                }
            }
        }
        Stream.concat(byPair.values().stream(), byGroup.values().stream()).forEach(times -> times.sort(null));
    }

    private static long pair(int a, int b) {
        return (long) Math.min(a, b) << Integer.SIZE | Math.max(a, b);
    }

    long entry(Call call) {
        return trace.ranks().get(call.rank).entry(call.call);
    }

    /** Sends that start at the very same time, as only a simulated run has them, leave in turn. */
    private void findQueues(RankCalls calls) {
        Call last = null;
        long time = -1;
        for (RankCalls.Operation send : calls.operations()) {
            if (send.kind == RankCalls.Kind.SEND && send.partner != null) {
                last = calls.entry(send.start) == time ? last : null;
                time = calls.entry(send.start);
                if (last != null) {
                    queuedBehind.put(send.partner, last);
                }
                var receiver = new Call(send.peer, send.partner.start);
                last = send.end != send.start && (last == null || entry(receiver) > entry(last)) ? receiver : last;
            }
        }
    }

    Optional<Call> queuedBehind(RankCalls.Operation receive, long before) {
        return Optional.ofNullable(queuedBehind.get(receive)).filter(call -> entry(call) <= before);
    }

    /** A rooted collective is taken to be a binomial tree, as in the timing rules. */
    private void add(List<RankCalls.Operation> parts) {
        RankCalls.Operation first = parts.get(0);
        List<Integer> members = trace.groups().get(first.group);
        int root = Math.max(0, members.indexOf(first.peer));
        IntUnaryOperator member = n -> (n + root) % parts.size();
        IntFunction<Call> start =
                n -> new Call(members.get(member.applyAsInt(n)), parts.get(member.applyAsInt(n)).start);
        long[] entries = IntStream.range(0, parts.size())
                .mapToObj(start)
                .mapToLong(this::entry)
                .toArray();
        Dependence.Kind kind = first.end != first.start
                ? Dependence.Kind.EVERYONE
                : switch (first.call()) {
                    case REDUCE, GATHER -> Dependence.Kind.DESCENDANTS;
                    case BROADCAST, SCATTER -> Dependence.Kind.ANCESTORS;
                    default -> Dependence.Kind.EVERYONE;
                };
        int[] last = new int[entries.length];
        new Dependence(kind, 1).findLast(entries, last);
        IntStream.range(0, last.length)
                .forEach(n -> lastNeeded.put(parts.get(member.applyAsInt(n)), start.apply(last[n])));
        if (kind == Dependence.Kind.EVERYONE) {
            parts.forEach(part -> everyone.put(part, parts));
            byGroup.computeIfAbsent(first.group, any -> new LongArrayList()).add(entries[last[0]]);
        }
    }

    /**
     * The call of another rank that an operation needed, if that began before a time. A send needs its receive only if
     * it is large, which shows in just that.
     */
    Optional<Call> of(RankCalls.Operation operation, long before) {
        return Optional.ofNullable(operation.partner)
                .map(partner -> new Call(operation.peer, partner.start))
                .or(() -> Optional.ofNullable(lastNeeded.get(operation)))
                .filter(call -> entry(call) <= before);
    }

    /** All parts of a collective in which each needs the others, or else none. */
    List<RankCalls.Operation> allParts(RankCalls.Operation part) {
        return everyone.getOrDefault(part, List.of());
    }

    /** The last time up to another at which two ranks had both come to one message or collective. */
    long inStep(int a, int b, long before) {
        return Stream.concat(
                        Stream.ofNullable(byPair.get(pair(a, b))),
                        groupsOfRank.get(a).stream()
                                .filter(groupsOfRank.get(b)::contains)
                                .map(byGroup::get))
                .mapToLong(times -> {
                    int found = LongArrays.binarySearch(times.elements(), 0, times.size(), before);
                    return found >= 0 ? before : found == -1 ? 0 : times.getLong(-found - 2);
                })
                .max()
                .orElse(0);
    }
}
