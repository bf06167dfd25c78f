package org.ballastsim.scenarios.internal.run;

import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.partitioners.internal.placement.PlacementOptimiser;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.patterns.internal.change.Changes;
import org.ballastsim.patterns.internal.schedule.RankCores;
import org.ballastsim.patterns.internal.schedule.ScheduleBuilder;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.scenarios.internal.spec.PlacementSpec;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.scenarios.internal.spec.VariantReader;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.machine.Placement;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** The one way in which every study takes a variant to a run: partition, changes, placement, schedule and machine. */
public final class RunBuilder {
    private final VariantReader reader;
    private final DomainLoader loader;
    private final StudyLog log;

    public RunBuilder(ScenarioSpec scenario, StudyLog log) {
        this(
                scenario.reader(),
                new DomainLoader(scenario.variant(null).workload().domain()),
                log);
    }

    private RunBuilder(VariantReader reader, DomainLoader loader, StudyLog log) {
        this.reader = reader;
        this.loader = loader;
        this.log = log;
    }

    /** A builder that shares the files which have been read, and keeps its warnings and its progress to itself. */
    public RunBuilder silent() {
        return new RunBuilder(reader, loader, StudyLog.silent());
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
        requirePhases(partitioned.variant());
        PreparedRun first = prepare(partitioned, placement(partitioned));
        if (!partitioned.variant().layout().optimisesPlacement()) {
            return first;
        }
        // The optimiser knows nothing of waiting, so its placement has to beat the fixed ones in a simulation.
        return Stream.concat(
                        Stream.of(PlacementOptimiser.place(first.schedule(), first.machine())),
                        Placements.FIXED.stream()
                                .map(name -> Placements.fixed(
                                        name,
                                        first.schedule().ranks(),
                                        first.machine().ranksPerNode())))
                .map(placement -> prepare(partitioned, placement))
                .map(run -> Map.entry(run, run.time()))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private PreparedRun prepare(PartitionedVariant partitioned, Placement placement) {
        VariantSpec variant = partitioned.variant();
        Scope scope = partitioned.scope();
        ScheduleBuilder builder =
                partitioned.builder().with(scope, cores(partitioned, partitioned.partition(), placement));
        Script script = changedScript(variant, scope);
        Schedule schedule = builder.schedule(script, partitioned.length().steps());
        if (partitioned.later().isPresent()) {
            schedule = new Rebalancing(
                            partitioned.later().get(),
                            scope,
                            next -> new ScheduleBuilder(
                                    partitioned.domain(), next, scope, cores(partitioned, next, placement)))
                    .schedule(script, schedule);
            variant.machine().requireNetwork(Rebalancing.MIGRATION.path());
        }
        return new PreparedRun(
                partitioned.with(builder),
                script,
                schedule,
                variant.machine().evaluate(scope, schedule, placement),
                variant.machine().seeds(scope));
    }

    /** The busiest rank's seconds of work, which no run can be shorter than; 0 if that is not known without a run. */
    public double leastTime(PartitionedVariant partitioned) {
        VariantSpec variant = partitioned.variant();
        if (variant.machine().isJittery()
                || variant.layout().rebalance().isPresent()
                || variant.layout().optimisesPlacement()) {
            return 0;
        }
        Collection<double[]> loads = partitioned
                .builder()
                .with(partitioned.scope(), cores(partitioned, partitioned.partition(), placement(partitioned)))
                .loads(
                        changedScript(variant, partitioned.scope()),
                        partitioned.length().steps())
                .values();
        // The engines round each piece of work, and these sums do not, so a margin is left.
        return (1 - 1e-6)
                * IntStream.range(0, partitioned.partition().ranks())
                        .mapToDouble(rank ->
                                loads.stream().mapToDouble(load -> load[rank]).sum())
                        .max()
                        .orElseThrow();
    }

    Script changedScript(VariantSpec variant, Scope scope) {
        return Changes.apply(variant.changes(), variant.script(), scope, reader.phaseTypes());
    }

    private static void requirePhases(VariantSpec variant) {
        if (variant.workload().script().isEmpty()) {
            throw variant.written().all().error("the key \"phases\" is missing; add it");
        }
    }

    /** Weighing cells can take long, so mistakes in the phases and the machine are first sought with no cell owned. */
    private void checkEarly(VariantSpec variant, Domain domain, Scope scope) {
        int[] unowned = new int[domain.cells()];
        Arrays.fill(unowned, Partition.UNOWNED);
        var empty = new ScheduleBuilder(domain, Partition.byCell(1, unowned), scope, RankCores.PLAIN);
        variant.machine().evaluate(scope, empty.schedule(changedScript(variant, scope), 1), Placement.inOrder(1));
    }

    private static Placement placement(PartitionedVariant partitioned) {
        VariantSpec variant = partitioned.variant();
        return variant.layout()
                .placement()
                .orElse(PlacementSpec.IN_ORDER)
                .place(partitioned.partition().ranks(), variant.machine().ranksPerNode(partitioned.scope()));
    }

    /** The machine's {@code compute_scale} is evaluated with the ranks in the place of cells. */
    private static RankCores cores(PartitionedVariant partitioned, Partition partition, Placement placement) {
        VariantSpec variant = partitioned.variant();
        int threads = partitioned.scope().count(variant.layout().threads(), 1);
        double[] scale = variant.machine()
                .computeScale()
                .map(expression -> {
                    int ranks = partition.ranks();
                    Groups patches = partition.patchCells();
                    double[] cells = partition.sumByRank(IntStream.range(0, patches.count())
                            .mapToDouble(patches::size)
                            .toArray());
                    Groups byNode = placement.byNode(ranks);
                    double[] neighbours = IntStream.range(0, ranks)
                            .mapToDouble(rank -> byNode.size(placement.nodeOf(rank)))
                            .toArray();
                    var names = new Definitions(
                            variant.parameters().values(),
                            Map.of(),
                            new TreeMap<>(Map.of("rank_cells", cells, "node_ranks", neighbours)),
                            Optional.empty());
                    return new Namespace(new Grid(new int[] {ranks}), names, OptionalInt.of(ranks)).byRank(expression);
                })
                .orElse(new double[0]);
        return new RankCores(placement.ranksPerNode(), threads, DoubleList.of(scale));
    }
}
