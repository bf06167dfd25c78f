package org.ballastsim.scenarios.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.balance.RankCounts;
import org.ballastsim.patterns.internal.schedule.RankCores;
import org.ballastsim.patterns.internal.schedule.ScheduleBuilder;
import org.ballastsim.scenarios.internal.spec.LayoutSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;

/** Partitions variants: it loads the domain, asks the partitioner, and plans any rebalancing. */
final class Partitioning {
    /** The bytes of a rank's clocks and totals, and of its share of a partition and of one compute phase. */
    private static final int BYTES_A_RANK = 96;

    private Partitioning() {}

    /**
     * Partitions a variant and hands it to {@code use}. The warnings come after that, since only then is it known which
     * fields matter. {@code beforeWeighing} is called before the slow work of weighing the cells.
     */
    static <T> T run(
            RunBuilder runs,
            VariantSpec variant,
            BiConsumer<Domain, Scope> beforeWeighing,
            Function<PartitionedVariant, T> use) {
        StudyLog log = runs.log();
        LayoutSpec layout = variant.layout();
        Scope parameters = variant.parameters().scope(OptionalInt.empty());
        OptionalInt stated = layout.ranks().stream()
                .mapToInt(count -> Limits.ranks(parameters.whole(count, 1), count.place()))
                .findFirst();
        List<Component> placed = Component.allIn(variant, stated);
        OptionalInt ranks = placed.isEmpty() ? stated : OptionalInt.of(Component.end(placed));
        requireRoom(ranks.orElse(0));
        DomainLoader loader = runs.loader().of(variant.workload().domain());
        Optional<SharedCells> shared = runs.shared().filter(common -> common.suit(variant));
        LoadedDomain cells = loader.read(variant, variant.parameters().scope(ranks), log::warning)
                .sharing(shared.map(SharedCells::tables));
        Namespace early = cells.scope(ranks);
        Domain domain = shared.map(
                        common -> common.domain(cells, ranks, scope -> loader.domain(cells.topology(), scope)))
                .orElseGet(() -> loader.domain(cells.topology(), early));
        RunLength length = length(variant.workload(), early);
        cells.series().values().forEach(series -> series.check(length.steps()));
        List<Component> components = CoupledRun.partition(runs, variant, placed, length, early);
        var context = new VariantPartitionRequest.Context(runs, cells, domain, early, ranks, length, components);
        var request = new VariantPartitionRequest(
                context,
                variant,
                0,
                layout.rebalance().isPresent() ? 1 : length.steps(),
                () -> beforeWeighing.accept(domain, early));
        Partition partition = request.run();
        requireRoom(partition.ranks());
        warnOfStops(variant, partition, request, log);
        Namespace scope = cells.scope(OptionalInt.of(partition.ranks()));
        scope.checkAll();
        Optional<PartitionSequence> later = layout.rebalance()
                .value()
                .map(rebalance -> new PartitionSequence(
                        rebalance,
                        scope,
                        length.steps(),
                        partition,
                        (from, to) -> new VariantPartitionRequest(context.silent(), variant, from, to, () -> {}).run(),
                        (ran, step) -> ran.sumByRank(variant.script()
                                .cost(ran.patchCells(), step, step + 1, ran.ranks(), scope, done -> {})),
                        done -> log.progress("rebalancing " + Wording.quote(variant.name()), done)));
        T result = use.apply(new PartitionedVariant(
                variant,
                request,
                new ScheduleBuilder(domain, partition, scope, RankCores.PLAIN),
                length,
                later,
                components));
        cells.warnOfGaps(domain, name -> early.uses(name) || scope.uses(name), log::warning);
        if (components.isEmpty()) {
            warnOfIdleThreads(layout.threads(), scope, partition, log);
        }
        return result;
    }

    private static void warnOfStops(VariantSpec variant, Partition partition, PartitionRequest request, StudyLog log) {
        ModelPacks.check(variant.layout().partitioner().type(), partition, request)
                .ifPresent(check -> {
                    check.stops().forEach(stop -> log.warning(request.options().place() + ": " + stop));
                    check.assumption().ifPresent(log::assumption);
                });
    }

    private static void warnOfIdleThreads(Setting threads, Scope scope, Partition partition, StudyLog log) {
        if (scope.count(threads, 1) > 1 && RankCounts.mostPatches(partition) <= 1) {
            log.warning(
                    threads.place() + ": threads share out patches, but no rank has more than one; partition by block");
        }
    }

    private static void requireRoom(int ranks) {
        Heap.require((double) BYTES_A_RANK * ranks, () -> "simulating " + Wording.count(ranks, "rank"));
    }

    private static RunLength length(VariantSpec.Workload workload, Scope scope) {
        int steps = scope.count(workload.steps(), 1);
        OptionalDouble seconds = workload.stepLength().stream()
                .mapToDouble(time -> scope.amount(time, Quantity.TIME))
                .findFirst();
        if (seconds.orElse(1) == 0) {
            throw workload.stepLength()
                    .orElseThrow()
                    .error("a step cannot have no length; give the model's time step, as in 1h");
        }
        return new RunLength(steps, seconds);
    }
}
