package org.ballastsim.patterns.internal.schedule;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ballastsim.patterns.internal.halo.Ghosts;
import org.ballastsim.patterns.internal.halo.HaloShape;
import org.ballastsim.patterns.internal.phase.BuiltInRequest;
import org.ballastsim.patterns.internal.phase.ComputePhase;
import org.ballastsim.patterns.internal.phase.Coupling;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.expression.PatchShapes;
import org.ballastsim.simulator.internal.replay.Frequency;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.schedule.Activity;
import org.jspecify.annotations.Nullable;

/** Turns scripts into schedules for one partition of one domain. Several threads may use it at once. */
public final class ScheduleBuilder {
    private final Domain domain;
    private final Partition partition;
    private final PatchShapes shapes;
    private final Scope scope;
    private final RankCores cores;
    private final Map<LoopItem.Leaf, List<Part>> kept;

    /** Ghost cells take much room, so unless they are shared they live only while one schedule is built. */
    private final @Nullable PartitionMemory memory;

    public ScheduleBuilder(Domain domain, Partition partition, Scope scope, RankCores cores) {
        this(domain, partition, new PatchShapes(domain.topology(), partition), scope, cores, Map.of(), null);
    }

    private ScheduleBuilder(
            Domain domain,
            Partition partition,
            PatchShapes shapes,
            Scope scope,
            RankCores cores,
            Map<LoopItem.Leaf, List<Part>> kept,
            @Nullable PartitionMemory memory) {
        this.domain = domain;
        this.partition = partition;
        this.shapes = shapes;
        this.scope = scope;
        this.cores = cores;
        this.kept = kept;
        this.memory = memory;
    }

    /** A builder that has a script's phases ready, for trying many scripts that differ little from it. */
    public ScheduleBuilder keeping(Script script) {
        Map<LoopItem.Leaf, List<Part>> ready = new HashMap<>();
        ScheduleBuilder sharing = sharingGhosts();
        script.phases().stream()
                .flatMap(Phase::singles)
                .map(phase -> new LoopItem.Leaf(phase, Set.of()))
                .forEach(leaf -> ready.put(leaf, sharing.expand(leaf)));
        return new ScheduleBuilder(domain, partition, shapes, scope, cores, ready, null);
    }

    /**
     * A builder that finds each halo's ghost cells, and each phase's parts, once, for itself and for those that {@link
     * #with} makes of it.
     */
    public ScheduleBuilder sharingGhosts() {
        return memory != null
                ? this
                : new ScheduleBuilder(domain, partition, shapes, scope, cores, kept, new PartitionMemory());
    }

    /** A builder for the same partition with other parameters or cores. */
    public ScheduleBuilder with(Scope names, RankCores other) {
        return names.equals(scope) && other.equals(cores)
                ? this
                : new ScheduleBuilder(domain, partition, shapes, names, other, Map.of(), memory);
    }

    public Scope scope() {
        return scope;
    }

    public Domain domain() {
        return domain;
    }

    public Partition partition() {
        return partition;
    }

    public PatchShapes shapes() {
        return shapes;
    }

    /** The parts for some of the time steps, at the end of which no exchange is left open. */
    public List<Part> parts(Script script, int from, int to) {
        return new OverlapScheduler(sharingGhosts()).run(new LoopUnroller(scope).items(script.phases()), from, to);
    }

    public Schedule schedule(Script script, int steps) {
        List<LoopItem> items = new LoopUnroller(scope).items(script.phases());
        Map<String, Double> calls = new HashMap<>();
        count(items, new Frequency(steps), calls);
        PhaseSite.allIn(script.phases(), steps, scope).stream()
                .filter(site -> site.phase() instanceof Phase.Region)
                .forEach(site ->
                        calls.merge(site.phase().path(), site.frequency().runs(), Double::sum));
        return new Schedule(
                partition.ranks(), steps, new OverlapScheduler(sharingGhosts()).run(items, 0, steps), calls);
    }

    /** One halo update, one cell wide and with corners, at a byte a cell. */
    public Exchange plainHalo() {
        return plainHalo(1, true);
    }

    public Exchange plainHalo(int width, boolean corners) {
        var plain = new Ghosts(domain, partition, new HaloShape(width, corners));
        return plain.exchange(
                IntStream.range(0, plain.cells().count())
                        .mapToDouble(plain.cells()::size)
                        .toArray(),
                1);
    }

    /** Each rank's seconds over a run in each compute phase, by its path. */
    public Map<String, double[]> loads(Script script, int steps) {
        Map<String, double[]> loads = new LinkedHashMap<>();
        for (PhaseSite site : PhaseSite.allIn(script.phases(), steps, scope)) {
            if (site.is(Phase.Single::computes) && site.frequency().runs() > 0) {
                List<Part> parts = expand(new LoopItem.Leaf((Phase.Single) site.phase(), Set.of()));
                double[] load = loads.computeIfAbsent(site.phase().path(), path -> new double[partition.ranks()]);
                double times = varies(parts)
                        ? site.frequency().repeats()
                        : site.frequency().runs();
                IntStream.range(0, varies(parts) ? steps : 1)
                        .filter(step -> !varies(parts) || site.frequency().runsIn(step))
                        .forEach(step -> {
                            var work = (Step.Work) firstIn(parts, step);
                            Arrays.setAll(
                                    load, rank -> load[rank] + times * Picoseconds.toSeconds(work.picoseconds(rank)));
                        });
            }
        }
        return loads;
    }

    /** Adds up each rank's loads over the phases. */
    public static double[] sumOfLoads(Map<String, double[]> loads, int ranks) {
        return IntStream.range(0, ranks)
                .mapToDouble(rank ->
                        loads.values().stream().mapToDouble(load -> load[rank]).sum())
                .toArray();
    }

    private static void count(List<LoopItem> items, Frequency frequency, Map<String, Double> calls) {
        for (LoopItem item : items) {
            if (item instanceof LoopItem.Loop loop) {
                count(loop.items(), frequency.inside(loop.repeat(), loop.every(), loop.at()), calls);
            } else {
                calls.merge(((LoopItem.Leaf) item).phase().path(), frequency.runs(), Double::sum);
            }
        }
    }

    List<Part> expand(LoopItem.Leaf leaf) {
        if (kept.containsKey(leaf)) {
            return kept.get(leaf);
        }
        return memory == null ? expandAnew(leaf) : memory.parts(leaf, scope, cores, () -> expandAnew(leaf));
    }

    private List<Part> expandAnew(LoopItem.Leaf leaf) {
        Phase.Single phase = leaf.phase();
        if (!leaf.ghosts().isEmpty()) {
            return ComputePhase.work(new Request(phase), withGhosts(partition.patchCells(), leaf), true);
        } else if (phase.joined().isEmpty()) {
            return Part.of(phase.type().expand(new Request(phase)));
        }
        List<List<Part>> members = phase.members()
                .map(member -> Part.of(member.type().expand(new Request(member))))
                .toList();
        int parts = phase.members()
                .mapToInt(member -> scope.count(member.options().getOr("messages", "1"), 1))
                .max()
                .orElse(1);
        return Part.perStep(
                members.stream().anyMatch(ScheduleBuilder::varies),
                step -> Exchange.merged(
                                members.stream()
                                        .map(member -> exchangeIn(member, step))
                                        .toList(),
                                parts)
                        .steps(labelOf(phase)));
    }

    /** A compute phase in two: the cells that need no ghost cell of these exchanges, and all the rest of its work. */
    List<List<Part>> split(LoopItem.Leaf compute, Collection<LoopItem.Leaf> exchanges) {
        if (exchanges.stream().flatMap(leaf -> leaf.phase().members()).noneMatch(Phase.Single::hasGhosts)) {
            return List.of(expand(compute), List.of());
        }
        var rim = new BitSet();
        exchanges.stream()
                .flatMap(leaf -> leaf.phase().members())
                .filter(Phase.Single::hasGhosts)
                .map(member -> member.shape(scope))
                .distinct()
                .forEach(shape -> rim.or(shape.rim(domain, partition)));
        Function<Boolean, Groups> cells = onRim -> Groups.by(
                IntStream.range(0, partition.cells())
                        .map(cell -> rim.get(cell) == onRim ? partition.patchOf(cell) : Partition.UNOWNED)
                        .toArray(),
                partition.patchCells().count());
        var request = new Request(compute.phase());
        return List.of(
                ComputePhase.work(request, List.of(cells.apply(false)), false),
                ComputePhase.work(request, withGhosts(cells.apply(true), compute), true));
    }

    private List<Groups> withGhosts(Groups cells, LoopItem.Leaf leaf) {
        return leaf.ghosts().isEmpty()
                ? List.of(cells)
                : List.of(cells, HaloShape.ghosts(leaf.ghosts(), domain, partition));
    }

    static boolean varies(List<Part> parts) {
        return parts.get(0) instanceof Part.Varying;
    }

    /** The exchange in the parts of a phase that is one post and one await. */
    private static Exchange exchangeIn(List<Part> parts, int step) {
        return ((Step.Post) firstIn(parts, step)).exchange();
    }

    static Part firstIn(List<Part> parts, int step) {
        return (parts.get(0) instanceof Part.Varying varying ? varying.inStep().apply(step) : parts).get(0);
    }

    static PhaseLabel labelOf(Phase.Single phase) {
        return new PhaseLabel(phase.path(), phase.type().name());
    }

    /** What a phase type is told about one phase. */
    private final class Request implements BuiltInRequest {
        private final Phase.Single phase;

        Request(Phase.Single phase) {
            this.phase = phase;
        }

        @Override
        public Ghosts ghosts(HaloShape shape) {
            return Objects.requireNonNull(memory).ghosts(shape, key -> new Ghosts(domain, partition, shape));
        }

        @Override
        public PhaseLabel label() {
            return labelOf(phase);
        }

        @Override
        public Setting options() {
            return phase.options();
        }

        @Override
        public Scope scope() {
            return scope;
        }

        @Override
        public Domain domain() {
            return domain;
        }

        @Override
        public Partition partition() {
            return partition;
        }

        @Override
        public PatchShapes shapes() {
            return shapes;
        }

        @Override
        public Optional<Coupling> coupling() {
            return cores.coupling();
        }

        @Override
        public int ranksPerNode() {
            return cores.ranksPerNode();
        }

        @Override
        public Step work(double[] byPatch, double perRank) {
            double[] seconds = cores.seconds(partition, byPatch, perRank, phase.isThreaded());
            if (phase.modifiers().balanced()) {
                Arrays.fill(seconds, Arrays.stream(seconds).average().orElseThrow());
            }
            return busy(seconds);
        }

        @Override
        public double scale(int rank) {
            return cores.scale().isEmpty() ? 1 : cores.scale().getDouble(rank);
        }

        @Override
        public Step busy(double[] byRank) {
            if (byRank.length != partition.ranks()) {
                throw new IllegalArgumentException(
                        byRank.length + " times were given for " + partition.ranks() + " ranks");
            }
            return new Step.Work(label(), byRank);
        }

        @Override
        public Activity exchange(int[] from, int[] to, double[] bytes) {
            if (from.length != to.length
                    || to.length != bytes.length
                    || IntStream.concat(Arrays.stream(from), Arrays.stream(to))
                            .anyMatch(rank -> rank < 0 || rank >= partition.ranks())) {
                throw new IllegalArgumentException("each message needs a size, and two of the partition's ranks");
            }
            return new Part.Loop(1, 1, new Exchange(partition.ranks(), from, to, bytes, 1).steps(label()));
        }

        @Override
        public Activity eachStep(IntFunction<List<Activity>> inStep) {
            return new Part.Varying(step -> Part.of(inStep.apply(step)));
        }
    }
}
