package org.ballastsim.validation.internal.recorded;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.trace.RankCalls;
import org.ballastsim.formats.internal.trace.Trace;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Step;

/**
 * Lays a real run out as the steps of one timeline, as an engine would give it. Ranks make different calls, so each
 * step is taken by those that are ready for the same, and a call comes after the work of the ranks that it needed.
 */
final class ObservedRun {
    /** One rank's way through its calls. Each takes two steps: the work before it, and itself. */
    private final class Progress {
        final int rank;
        final RankCalls calls;
        final Groups started;
        final Groups ended;
        final int[] phaseOfCall;

        /** For each call, how many steps of the timeline there were when the rank came to it. */
        final int[] cameAfter;

        /** And when it would have come if communication took no time. */
        final long[] cameIfFree;

        int position;
        long ifFree;
        PhaseLabel next;

        Progress(int rank) {
            this.rank = rank;
            calls = phases.trace().ranks().get(rank);
            started = calls.byCall(operation -> operation.start);
            ended = calls.byCall(operation -> operation.end);
            phaseOfCall = phases.of(calls);
            cameAfter = new int[calls.count()];
            cameIfFree = new long[calls.count()];
            ifFree = calls.exit(-1);
            next = START;
        }

        int call() {
            return position / 2;
        }

        boolean isAtWork() {
            return position % 2 == 0;
        }

        boolean isDone() {
            return call() == calls.count();
        }

        List<RankCalls.Operation> ends() {
            return CallPhases.operations(calls, ended, call());
        }
    }

    private static final PhaseLabel START = new PhaseLabel("MPI_Init", "init");

    private final CallPhases phases;
    private final Needs needs;
    private final List<Progress> ranks;
    private final Map<List<Object>, PhaseLabel> labels = new HashMap<>();
    private final Map<String, Double> counts = new HashMap<>();
    private final IdentityHashMap<List<RankCalls.Operation>, Long> meetings = new IdentityHashMap<>();
    private int steps;

    ObservedRun(CallPhases phases) {
        this.phases = phases;
        needs = new Needs(phases.trace());
        ranks = IntStream.range(0, phases.trace().ranks().size())
                .mapToObj(Progress::new)
                .toList();
    }

    /** How often the mean rank has gone through each phase so far. */
    Map<String, Double> counts() {
        return counts;
    }

    /** The seconds that the run so far would have taken if communication took no time. */
    double freeTime() {
        return Picoseconds.toSeconds(
                ranks.stream().mapToLong(rank -> rank.ifFree).max().orElseThrow());
    }

    /** It can be played once. */
    void play(Timeline timeline) {
        long[] entry = new long[ranks.size()];
        long[] exit = ranks.stream().mapToLong(rank -> rank.calls.exit(-1)).toArray();
        timeline.record(new Step.Observed(START, ranks.size(), List.of(), Map.of()), 0, entry, exit);
        ranks.forEach(this::prepare);
        for (steps = 1; !ranks.stream().allMatch(Progress::isDone); steps++) {
            List<Progress> takers = takers();
            System.arraycopy(exit, 0, entry, 0, exit.length);
            takers.forEach(rank ->
                    exit[rank.rank] = rank.isAtWork() ? rank.calls.entry(rank.call()) : rank.calls.exit(rank.call()));
            PhaseLabel label = takers.get(0).next;
            timeline.record(
                    takers.get(0).isAtWork() ? new Step.Work(label, new double[0]) : call(label, takers),
                    0,
                    entry,
                    exit);
            counts.merge(label.path(), (double) takers.size() / ranks.size(), Double::sum);
            takers.forEach(this::advance);
        }
    }

    /**
     * The rank that is furthest behind leads, which keeps them together. If none is ready, the times contradict one
     * another.
     */
    private List<Progress> takers() {
        List<Progress> left = ranks.stream().filter(rank -> !rank.isDone()).toList();
        List<Progress> ready = left.stream()
                .filter(rank -> rank.isAtWork()
                        || rank.ends().stream()
                                .allMatch(operation ->
                                        neededIfFree(rank, operation).isPresent()))
                .toList();
        Progress leader = Collections.min(
                ready.isEmpty() ? left : ready,
                Comparator.comparingDouble(rank -> (double) rank.call() / rank.calls.count()));
        return ready.isEmpty()
                ? List.of(leader)
                : ready.stream().filter(rank -> rank.next.equals(leader.next)).toList();
    }

    private boolean hasCome(Needs.Call call) {
        return ranks.get(call.rank()).position > 2 * call.call();
    }

    /** When all that an operation needs would have come with free communication. Empty while some has yet to come. */
    private OptionalLong neededIfFree(Progress own, RankCalls.Operation operation) {
        if (!needs.queuedBehind(operation, own.calls.exit(own.call())).stream().allMatch(this::hasCome)) {
            return OptionalLong.empty();
        }
        Optional<Needs.Call> needed = needs.of(operation, own.calls.exit(own.call()));
        if (needed.isEmpty() || !hasCome(needed.get())) {
            return needed.isEmpty() ? OptionalLong.of(0) : OptionalLong.empty();
        }
        List<RankCalls.Operation> parts = needs.allParts(operation);
        if (parts.isEmpty()) {
            return OptionalLong.of(
                    operation.kind == RankCalls.Kind.SEND
                            ? 0
                            : ranks.get(needed.get().rank())
                                    .cameIfFree[needed.get().call()]);
        }
        if (!meetings.containsKey(parts)) {
            List<Integer> members = phases.trace().groups().get(operation.group);
            List<Needs.Call> starts = IntStream.range(0, parts.size())
                    .mapToObj(n -> new Needs.Call(members.get(n), parts.get(n).start))
                    .toList();
            if (!starts.stream().allMatch(this::hasCome)) {
                return OptionalLong.empty();
            }
            meetings.put(
                    parts,
                    starts.stream()
                            .mapToLong(call -> ranks.get(call.rank()).cameIfFree[call.call()])
                            .max()
                            .orElseThrow());
        }
        return OptionalLong.of(meetings.getOrDefault(parts, 0L));
    }

    private Step call(PhaseLabel label, List<Progress> takers) {
        Map<Integer, Step.Observed.Wait> waits = new HashMap<>();
        var from = new IntArrayList();
        var to = new IntArrayList();
        var bytes = new DoubleArrayList();
        for (Progress own : takers) {
            long entry = own.calls.entry(own.call());
            long exit = own.calls.exit(own.call());
            own.ends().stream()
                    .flatMap(operation -> Stream.concat(
                            needs.of(operation, exit).stream(), needs.queuedBehind(operation, exit).stream()))
                    .filter(call -> needs.entry(call) > entry && hasCome(call))
                    .max(Comparator.comparingLong(needs::entry).thenComparingInt(call -> -call.rank()))
                    .ifPresent(last -> waits.put(
                            own.rank,
                            new Step.Observed.Wait(
                                    last.rank(),
                                    needs.entry(last),
                                    ranks.get(last.rank()).cameAfter[last.call()],
                                    needs.inStep(own.rank, last.rank(), entry))));
            for (RankCalls.Operation send : CallPhases.operations(own.calls, own.started, own.call())) {
                if (send.kind == RankCalls.Kind.SEND && send.peer != RankCalls.NONE) {
                    from.add(own.rank);
                    to.add(send.peer);
                    bytes.add((double) send.bytes);
                }
            }
        }
        return new Step.Observed(
                label,
                takers.size(),
                from.isEmpty()
                        ? List.of()
                        : List.of(new Exchange(
                                ranks.size(), from.toIntArray(), to.toIntArray(), bytes.toDoubleArray(), 1)),
                waits);
    }

    private void advance(Progress own) {
        if (own.isAtWork()) {
            own.ifFree += own.calls.entry(own.call()) - own.calls.exit(own.call() - 1);
            come(own, steps + 1);
        } else {
            own.ends()
                    .forEach(operation -> own.ifFree =
                            Math.max(own.ifFree, neededIfFree(own, operation).orElse(0)));
            own.position++;
        }
        prepare(own);
    }

    private void come(Progress own, int after) {
        own.cameAfter[own.call()] = after;
        own.cameIfFree[own.call()] = own.ifFree;
        own.position++;
    }

    /** Passes over work of no length and calls that are only marks, and finds the label of the next step. */
    private void prepare(Progress own) {
        while (!own.isDone()
                && (own.isAtWork()
                        ? own.calls.entry(own.call()) == own.calls.exit(own.call() - 1)
                        : own.calls.function(own.call()).isEmpty())) {
            if (own.isAtWork()) {
                come(own, steps + 1);
            } else {
                own.position++;
            }
        }
        if (!own.isDone()) {
            int call = own.call();
            boolean byRegion = phases.trace().namesWork();
            CallPhases.Position position = phases.position(own.rank, call);
            boolean isWithin = position == CallPhases.Position.LATER || position == CallPhases.Position.EARLY;
            int place = byRegion ? own.calls.site(call) : own.phaseOfCall[call];
            String function = own.isAtWork() ? "" : own.calls.function(call);
            own.next = labels.computeIfAbsent(
                    List.of(place, function, isWithin),
                    any -> label(
                            byRegion ? regions(place) : phases.name(place),
                            function,
                            byRegion ? "%s" : isWithin ? "%s/work" : "before %s"));
        }
    }

    private static PhaseLabel label(String phase, String function, String ofWork) {
        return function.isEmpty()
                ? new PhaseLabel(ofWork.replace("%s", phase), "compute")
                : new PhaseLabel(
                        phase + "/" + function, function.replace("MPI_", "").toLowerCase(Locale.ROOT));
    }

    /** The outermost region is the whole program, and is left out of the paths within it. */
    private String regions(int site) {
        List<Trace.Frame> frames = phases.trace().sites().get(site);
        int shown = Math.max(1, frames.size() - 1);
        return frames.isEmpty()
                ? "program"
                : IntStream.range(0, shown)
                        .mapToObj(n -> frames.get(shown - 1 - n).function().replace('/', '-'))
                        .collect(Collectors.joining("/"));
    }
}
