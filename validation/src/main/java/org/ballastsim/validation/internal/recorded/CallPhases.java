package org.ballastsim.validation.internal.recorded;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.trace.RankCalls;
import org.ballastsim.formats.internal.trace.Trace;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.schedule.CollectiveCall;
import org.jgrapht.alg.util.UnionFind;

/**
 * Gathers the call sites of a real run into phases of communication. One halo update has many sites, and ranks at an
 * edge skip some, so sites belong together if they serve one message or one collective, or follow one another closely.
 */
public final class CallPhases {
    /** Work of less than this share of the mean between two waits does not end a phase. */
    private static final double LITTLE_WORK = 0.1;

    /** Where a call stands in its phase. */
    public enum Position {
        /** It begins a turn of the phase. */
        FIRST,
        /** Nothing has been sent or received in this turn yet. */
        EARLY,
        LATER,
        /** It belongs to no phase. */
        OUTSIDE
    }

    private final Trace trace;
    private final UnionFind<Integer> sites;
    private final Set<Long> waysWithWork;
    private final int[] phaseOfSite;
    private final List<Position[]> positions = new ArrayList<>();
    private final List<String> names;
    private final Map<Integer, CollectiveCall> collectives = new HashMap<>();

    public CallPhases(Trace trace) {
        this.trace = trace;
        sites = new UnionFind<>(
                IntStream.range(0, trace.sites().size()).boxed().collect(Collectors.toCollection(LinkedHashSet::new)));
        waysWithWork = waysWithWork(trace);
        joinByOperations();
        trace.ranks().forEach(calls -> walk(calls, true));
        Map<Integer, Integer> numbers = new LinkedHashMap<>();
        phaseOfSite = IntStream.range(0, trace.sites().size())
                .map(site -> numbers.computeIfAbsent(sites.find(site), any -> numbers.size()))
                .toArray();
        long[] uses = new long[phaseOfSite.length];
        for (RankCalls calls : trace.ranks()) {
            positions.add(walk(calls, false));
            for (RankCalls.Operation operation : calls.operations()) {
                uses[calls.site(operation.start)]++;
                if (operation.kind == RankCalls.Kind.COLLECTIVE) {
                    collectives.putIfAbsent(phaseOfSite[calls.site(operation.start)], operation.call());
                }
            }
        }
        Map<Integer, Integer> usual = new TreeMap<>();
        IntStream.range(0, uses.length)
                .forEach(site -> usual.merge(phaseOfSite[site], site, (a, b) -> uses[b] > uses[a] ? b : a));
        names = PhaseNames.of(usual.values().stream()
                .map(site -> new PhaseNames.Site(
                        collective(phaseOfSite[site]), uses[site], trace.sites().get(site)))
                .toList());
    }

    private static long way(int fromSite, int toSite) {
        return (long) fromSite << Integer.SIZE | toSite;
    }

    /**
     * The ways from one site to the next that usually have real work on them. Means are used, so that a disturbance
     * changes nothing.
     */
    private static Set<Long> waysWithWork(Trace trace) {
        Map<Long, LongSummaryStatistics> ways = new HashMap<>();
        long waits = 0;
        for (RankCalls calls : trace.ranks()) {
            long since = 0;
            for (int call = 0, before = 0; call < calls.count(); call++) {
                since += calls.work(call);
                if (!calls.function(call).isEmpty()) {
                    ways.computeIfAbsent(way(before, calls.site(call)), any -> new LongSummaryStatistics())
                            .accept(since / 1000);
                    before = calls.site(call);
                    since = 0;
                }
            }
            waits += calls.operations().stream()
                    .filter(operation -> operation.kind != RankCalls.Kind.SEND)
                    .mapToInt(operation -> operation.end)
                    .distinct()
                    .count();
        }
        double little = LITTLE_WORK
                * ways.values().stream()
                        .filter(work -> work.getCount() > trace.ranks().size())
                        .mapToDouble(LongSummaryStatistics::getSum)
                        .sum()
                / (double) Math.max(1, waits);
        ways.values().removeIf(work -> work.getAverage() <= little);
        return ways.keySet();
    }

    /** A wait may serve a collective and messages at once, and must not make them one phase. */
    private void joinByOperations() {
        for (RankCalls calls : trace.ranks()) {
            for (RankCalls.Operation operation : calls.operations()) {
                if (operation.end != RankCalls.NONE && operation.kind != RankCalls.Kind.COLLECTIVE) {
                    sites.union(calls.site(operation.start), calls.site(operation.end));
                }
                if (operation.partner != null) {
                    sites.union(
                            calls.site(operation.start),
                            trace.ranks().get(operation.peer).site(operation.partner.start));
                }
            }
        }
        for (List<RankCalls.Operation> parts : trace.collectives()) {
            List<Integer> members = trace.groups().get(parts.get(0).group);
            IntUnaryOperator site = n -> trace.ranks().get(members.get(n)).site(parts.get(n).start);
            IntStream.range(1, parts.size()).forEach(n -> sites.union(site.applyAsInt(0), site.applyAsInt(n)));
        }
    }

    /** Divides a rank's calls into turns. A turn ends when work follows it, or when a partner is served again. */
    private Position[] walk(RankCalls calls, boolean joins) {
        Position[] found = new Position[calls.count()];
        Groups started = calls.byCall(operation -> operation.start);
        Groups ended = calls.byCall(operation -> operation.end);
        var turn = new Turn(RankCalls.NONE, true);
        for (int call = 0, before = 0; call < found.length; call++) {
            List<RankCalls.Operation> starts = operations(calls, started, call);
            List<RankCalls.Operation> ends = operations(calls, ended, call);
            int site = calls.site(call);
            boolean isCollective = starts.stream().anyMatch(operation -> operation.kind == RankCalls.Kind.COLLECTIVE);
            boolean isNew = !starts.isEmpty()
                    && (isCollective
                            || turn.isOver(starts, waysWithWork.contains(way(before, site)))
                            || (!joins && phaseOfSite[site] != phaseOfSite[turn.site]));
            if (isNew) {
                turn = new Turn(site, isCollective);
            } else if (joins && !starts.isEmpty()) {
                sites.union(site, turn.site);
            }
            found[call] = starts.isEmpty() && ends.isEmpty()
                    ? Position.OUTSIDE
                    : isNew ? Position.FIRST : turn.hasMoved || starts.isEmpty() ? Position.LATER : Position.EARLY;
            turn.add(starts, ends);
            before = calls.function(call).isEmpty() ? before : site;
        }
        return found;
    }

    static List<RankCalls.Operation> operations(RankCalls calls, Groups byCall, int call) {
        return byCall.size(call) == 0
                ? List.of()
                : IntStream.range(byCall.start(call), byCall.end(call))
                        .mapToObj(position -> calls.operations().get(byCall.member(position)))
                        .toList();
    }

    /** What one rank has done so far in one turn of a phase. */
    private static final class Turn {
        final int site;
        boolean hasMoved;
        private final boolean isCollective;
        private final Set<Integer> partners = new HashSet<>();
        private boolean hasPosted;
        private boolean hasReceived;

        Turn(int site, boolean isCollective) {
            this.site = site;
            this.isCollective = isCollective;
        }

        private static int partner(RankCalls.Operation operation) {
            return operation.kind == RankCalls.Kind.SEND ? operation.peer : -2 - operation.peer;
        }

        boolean isOver(List<RankCalls.Operation> next, boolean afterWork) {
            return isCollective
                    || (hasReceived
                            ? afterWork
                                    || next.stream()
                                            .anyMatch(operation -> operation.peer != RankCalls.NONE
                                                    && partners.contains(partner(operation)))
                            : afterWork && !hasPosted);
        }

        void add(List<RankCalls.Operation> starts, List<RankCalls.Operation> ends) {
            for (RankCalls.Operation operation : starts) {
                partners.add(partner(operation));
                hasPosted |= operation.kind == RankCalls.Kind.RECEIVE;
                hasMoved |= operation.kind != RankCalls.Kind.RECEIVE;
            }
            hasReceived |= ends.stream().anyMatch(operation -> operation.kind == RankCalls.Kind.RECEIVE);
            hasMoved |= hasReceived;
        }
    }

    public Trace trace() {
        return trace;
    }

    public int count() {
        return names.size();
    }

    /** The phase of each of a rank's calls. A call that only ends operations has the phase of those. */
    public int[] of(RankCalls calls) {
        int[] phases = IntStream.range(0, calls.count())
                .map(call -> phaseOfSite[calls.site(call)])
                .toArray();
        calls.operations().stream()
                .filter(operation -> operation.end > operation.start)
                .forEach(operation -> phases[operation.end] = phases[operation.start]);
        return phases;
    }

    public Position position(int rank, int call) {
        return positions.get(rank)[call];
    }

    public String name(int phase) {
        return names.get(phase);
    }

    /** Empty for a phase of messages. */
    public Optional<CollectiveCall> collective(int phase) {
        return Optional.ofNullable(collectives.get(phase));
    }
}
