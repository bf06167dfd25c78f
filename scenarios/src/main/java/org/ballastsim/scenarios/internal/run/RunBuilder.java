package org.ballastsim.scenarios.internal.run;

import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import org.ballastsim.partitioners.internal.balance.RankCounts;
import org.ballastsim.partitioners.internal.placement.PlacementOptimiser;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.patterns.internal.change.Changes;
import org.ballastsim.patterns.internal.phase.Coupling;
import org.ballastsim.patterns.internal.schedule.LeastHalos;
import org.ballastsim.patterns.internal.schedule.RankCores;
import org.ballastsim.patterns.internal.schedule.RoughLoads;
import org.ballastsim.patterns.internal.schedule.ScheduleBuilder;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.scenarios.internal.spec.MachineSpec;
import org.ballastsim.scenarios.internal.spec.PlacementSpec;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.scenarios.internal.spec.VariantReader;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Placement;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** The one way in which every study takes a variant to a run: partition, changes, placement, schedule and machine. */
public final class RunBuilder {
    private final VariantReader reader;
    private final DomainLoader loader;
    private final Simulation.Replay engine;
    private final StudyLog log;
    private final Optional<SharedCells> shared;

    public RunBuilder(ScenarioSpec scenario, Simulation.Replay engine, StudyLog log) {
        this(
                scenario.reader(),
                new DomainLoader(scenario.variant(null).workload().domain()),
                engine,
                log,
                Optional.empty());
    }

    private RunBuilder(
            VariantReader reader,
            DomainLoader loader,
            Simulation.Replay engine,
            StudyLog log,
            Optional<SharedCells> shared) {
        this.shared = shared;
        this.engine = engine;
        this.reader = reader;
        this.loader = loader;
        this.log = log;
    }

    /** A builder that shares the files which have been read, and keeps its warnings and its progress to itself. */
    public RunBuilder silent() {
        return new RunBuilder(reader, loader, engine, StudyLog.silent(), shared);
    }

    /** A builder for many variants of one, which works out their mask and their costs by cell just once. */
    public RunBuilder forCandidatesOf(VariantSpec base) {
        return new RunBuilder(reader, loader, engine, log, Optional.of(new SharedCells(base)));
    }

    Optional<SharedCells> shared() {
        return shared;
    }

    VariantReader reader() {
        return reader;
    }

    DomainLoader loader() {
        return loader;
    }

    StudyLog log() {
        return log;
    }

    /** Only partitions a variant. */
    public PartitionedVariant partition(VariantSpec variant) {
        return Partitioning.run(this, variant, (domain, scope) -> {}, partitioned -> partitioned);
    }

    public PreparedRun prepare(VariantSpec variant) {
        requirePhases(variant);
        return Partitioning.run(this, variant, (domain, scope) -> checkEarly(variant, domain, scope), this::prepare);
    }

    /** Prepares a variant on a partition that has been made already. */
    public PreparedRun prepare(PartitionedVariant partitioned) {
        PreparedRun first = prepare(partitioned, placement(partitioned));
        if (!partitioned.variant().layout().optimisesPlacement()) {
            return first;
        }
        // The optimiser knows nothing of waiting, so its placement has to beat the fixed ones in a simulation.
        List<Placement> placements =
                new ArrayList<>(List.of(PlacementOptimiser.place(first.schedule(), first.machine())));
        int size = first.machine().ranksPerNode();
        Placements.FIXED.forEach(name -> placements.add(Placements.fixed(name, partitioned.ranks(), size)));
        return placements.stream()
                .map(placement -> prepare(partitioned, placement))
                .map(run -> Map.entry(run, run.time()))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private PreparedRun prepare(PartitionedVariant partitioned, Placement placement) {
        Scheduled scheduled = schedule(partitioned, placement);
        PartitionedVariant host = partitioned.host();
        MachineSpec spec = host.variant().machine();
        if (partitioned.later().isPresent()) {
            spec.requireNetwork(RebalancedSchedule.MIGRATION.path());
        }
        Machine machine = spec.evaluate(host.scope(), scheduled.schedule, placement);
        spec.crowding(host.scope(), partitioned.threads()).ifPresent(log::warning);
        if (partitioned.ranks() > 1 && spec.nodesMatter()) {
            spec.assumedNode(host.scope()).ifPresent(log::assumption);
        }
        partitioned.components().stream()
                .filter(component -> partitioned.namesAMachine()
                        && component
                                .own()
                                .filter(PartitionedVariant::namesAMachine)
                                .isPresent())
                .forEach(component ->
                        log.assumption(Wording.quote(component.name()) + " runs on the coupled scenario's machine,"
                                + " and keeps only the compute_scale of its own."));
        return new PreparedRun(
                partitioned.with(scheduled.builder),
                scheduled.script,
                scheduled.schedule,
                machine,
                spec.seeds(host.scope()),
                engine);
    }

    private record Scheduled(ScheduleBuilder builder, Script script, Schedule schedule) {}

    private Scheduled schedule(PartitionedVariant partitioned, Placement placement) {
        requirePhases(partitioned.variant());
        Scope scope = partitioned.scope();
        Script script = changedScript(partitioned.variant(), scope);
        Optional<CoupledRun> coupled = Optional.of(partitioned)
                .filter(job -> job.variant().isCoupled())
                .map(job -> new CoupledRun(
                        job, script, own -> schedule(own, Placement.inOrder(placement.ranksPerNode())).schedule));
        Function<Partition, RankCores> cores =
                partition -> cores(partitioned, partition, placement).with(coupled.map(Coupling.class::cast));
        ScheduleBuilder builder = partitioned.builder().with(scope, cores.apply(partitioned.partition()));
        Schedule first = builder.schedule(script, partitioned.steps());
        Schedule schedule = partitioned
                .later()
                .map(later -> new RebalancedSchedule(
                                later,
                                scope,
                                next -> new ScheduleBuilder(partitioned.domain(), next, scope, cores.apply(next)))
                        .schedule(script, first))
                .orElse(first);
        return new Scheduled(
                builder, script, coupled.map(run -> run.counted(schedule)).orElse(schedule));
    }

    /**
     * The busiest rank's seconds of work and of handling messages, which no run can be shorter than; 0 if that is not
     * known without a run.
     */
    public double leastTime(PartitionedVariant partitioned) {
        VariantSpec variant = partitioned.variant();
        if (variant.isCoupled()
                || variant.machine().isJittery()
                || variant.layout().rebalance().isPresent()
                || variant.layout().optimisesPlacement()) {
            return 0;
        }
        Scope scope = partitioned.scope();
        Placement placement = placement(partitioned);
        RankCores cores = cores(partitioned, partitioned.partition(), placement);
        ScheduleBuilder builder = partitioned.builder().with(scope, cores);
        Script script = changedScript(variant, scope);
        double[] work = RoughLoads.of(script, partitioned.steps(), builder, cores)
                .orElseGet(() ->
                        ScheduleBuilder.sumOfLoads(builder.loads(script, partitioned.steps()), partitioned.ranks()));
        Machine machine = variant.machine().evaluate(scope, new Schedule(partitioned.ranks(), 1, List.of()), placement);
        double[] halos = LeastHalos.of(script, partitioned.steps(), partitioned.partition(), scope, machine);
        Arrays.setAll(work, rank -> work[rank] + halos[rank]);
        // The engines round each piece of work, and these sums round otherwise, so a margin is left.
        return (1 - 1e-5) * Arrays.stream(work).max().orElseThrow();
    }

    Script changedScript(VariantSpec variant, Scope scope) {
        return Changes.apply(variant.changes(), variant.script(), scope, reader.phaseTypes());
    }

    private static void requirePhases(VariantSpec variant) {
        if (variant.workload().script().isEmpty()) {
            throw variant.written().all().error("the key \"phases\" is missing; add it");
        }
    }

    /** Weighing cells can take long, so the phases and the machine are first checked on an empty partition. */
    private void checkEarly(VariantSpec variant, Domain domain, Scope scope) {
        if (variant.isCoupled()) {
            return;
        }
        int[] unowned = new int[domain.cells()];
        Arrays.fill(unowned, Partition.UNOWNED);
        var empty = new ScheduleBuilder(domain, Partition.byCell(1, unowned), scope, RankCores.PLAIN);
        variant.machine().evaluate(scope, empty.schedule(changedScript(variant, scope), 1), Placement.inOrder(1));
    }

    private static Placement placement(PartitionedVariant partitioned) {
        PartitionedVariant host = partitioned.host();
        return partitioned
                .variant()
                .layout()
                .placement()
                .orElse(PlacementSpec.IN_ORDER)
                .place(partitioned.ranks(), host.variant().ranksPerNode(host.scope()));
    }

    /** The machine's {@code compute_scale} is evaluated with the ranks in the place of cells. */
    private static RankCores cores(PartitionedVariant partitioned, Partition partition, Placement placement) {
        VariantSpec variant = partitioned.variant();
        int threads = partitioned.threads();
        Optional<Setting> expression = variant.machine().computeScale();
        if (expression.isEmpty()) {
            return new RankCores(placement.ranksPerNode(), threads, DoubleList.of());
        }
        int ranks = partition.ranks();
        Groups byNode = placement.byNode(ranks);
        double[] neighbours = new double[ranks];
        Arrays.setAll(neighbours, rank -> byNode.size(placement.nodeOf(rank)));
        var tables = new TreeMap<>(Map.of("rank_cells", RankCounts.cells(partition), "node_ranks", neighbours));
        var names = new Definitions(variant.parameters().values(), Map.of(), tables, Optional.empty());
        var ofRanks = new Namespace(new Grid(new int[] {ranks}), names, OptionalInt.of(ranks));
        return new RankCores(placement.ranksPerNode(), threads, DoubleList.of(ofRanks.byRank(expression.get())));
    }
}
