package org.ballastsim.scenarios.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import org.ballastsim.formats.internal.field.RowShape;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NumberRows;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.tiling.DroppedCells;
import org.ballastsim.partitioners.internal.tuned.SimulatingRequest;
import org.ballastsim.patterns.internal.schedule.RankCores;
import org.ballastsim.patterns.internal.schedule.ScheduleBuilder;
import org.ballastsim.patterns.internal.script.WorkSegments;
import org.ballastsim.scenarios.internal.spec.PlacementSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.expression.PatchShapes;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.partition.WorkSegment;
import org.ballastsim.simulator.internal.replay.StepCounts;

/** What a variant tells its partitioner, and the checks on the answer. */
final class VariantPartitionRequest implements SimulatingRequest {
    /** A brief trial run is cut to as many time steps as send about so many messages. */
    private static final double BRIEF = 2e6;

    /** What all the requests of one variant share. */
    record Context(
            RunBuilder runs,
            LoadedDomain cells,
            Domain domain,
            Namespace scope,
            OptionalInt statedRanks,
            RunLength length,
            List<Component> components) {
        Context silent() {
            return new Context(runs.silent(), cells, domain, scope, statedRanks, length, components);
        }
    }

    private final Context context;
    private final VariantSpec variant;
    private final int from;
    private final int to;
    private final Runnable beforeWeighing;
    private boolean dropsWetCells;

    /** The costs are those of the steps {@code from} up to, but without, {@code to}. */
    VariantPartitionRequest(Context context, VariantSpec variant, int from, int to, Runnable beforeWeighing) {
        this.context = context;
        this.variant = variant;
        this.from = from;
        this.to = to;
        this.beforeWeighing = beforeWeighing;
    }

    Partition run() {
        Partitioner partitioner = variant.layout().partitioner().type();
        Domain domain = domain();
        progress(0);
        Partition partition = partitioner.partition(this);
        if (partition.cells() != domain.cells()) {
            throw new IllegalStateException(
                    partitioner.name() + " partitioned " + partition.cells() + " cells of " + domain.cells());
        }
        if (!dropsWetCells) {
            DroppedCells.first(partition, domain).ifPresent(cell -> {
                throw new IllegalStateException(partitioner.name() + " gave no rank to wet "
                        + domain.topology().describe(cell));
            });
        }
        return partition;
    }

    /** No placement is searched for, since a partitioner makes many of these runs. */
    @Override
    public Run run(Partition partition, boolean brief) {
        VariantSpec quick = variant.layout().optimisesPlacement()
                ? variant.with(variant.layout().with(PlacementSpec.IN_ORDER))
                : variant;
        ScheduleBuilder builder = builder(partition).sharingGhosts();
        PreparedRun prepared = prepare(quick, builder, context.length.steps());
        double[] messages = {0};
        StepCounts.forEach(
                prepared.schedule(),
                (step, runs, varies) ->
                        step.sent().forEach(traffic -> messages[0] += runs * (double) traffic.totalMessages()));
        if (brief && messages[0] > BRIEF) {
            prepared = prepare(quick, builder, (int) Math.max(1, context.length.steps() * BRIEF / messages[0]));
        }
        return new Run(prepared.schedule(), prepared.machine());
    }

    @Override
    public double time(Partition partition) {
        return prepare(variant, builder(partition), context.length.steps()).time();
    }

    private ScheduleBuilder builder(Partition partition) {
        return new ScheduleBuilder(
                domain(), partition, context.cells.scope(OptionalInt.of(partition.ranks())), RankCores.PLAIN);
    }

    private PreparedRun prepare(VariantSpec trial, ScheduleBuilder builder, int steps) {
        return context.runs.prepare(new PartitionedVariant(
                trial,
                this,
                builder,
                new RunLength(steps, context.length.stepLength()),
                Optional.empty(),
                context.components));
    }

    @Override
    public Partition partitionBy(Setting partitioner) {
        if (variant.layout().rebalance().isPresent()) {
            throw options()
                    .error("tuned simulates the whole run, which a rebalanced one cannot know;"
                            + " use another partitioner");
        }
        var other = new VariantPartitionRequest(
                context,
                variant.with(variant.layout().with(context.runs.reader().partitioner(partitioner))),
                from,
                to,
                beforeWeighing);
        Partition partition = other.run();
        dropsWetCells = other.dropsWetCells;
        return partition;
    }

    @Override
    public Optional<Partition> beforeChanges() {
        return variant.changes().isEmpty()
                ? Optional.empty()
                : Optional.of(new VariantPartitionRequest(
                                context, variant.withScript(variant.script(), List.of()), from, to, beforeWeighing)
                        .run());
    }

    @Override
    public List<WorkSegment> segments(Groups items, boolean patches) {
        return WorkSegments.of(
                context.runs.changedScript(variant, scope()),
                items,
                patches ? Optional.of(new PatchShapes(domain().topology(), items)) : Optional.empty(),
                context.length.steps(),
                scope());
    }

    @Override
    public int step() {
        return variant.layout().rebalance().isPresent() ? to - 1 : 0;
    }

    @Override
    public Domain domain() {
        return context.domain;
    }

    @Override
    public Scope scope() {
        return context.scope;
    }

    @Override
    public OptionalInt statedRanks() {
        return context.statedRanks;
    }

    @Override
    public Setting options() {
        return variant.layout().partitioner().options();
    }

    @Override
    public void fixRanks(int ranks, Setting option) {
        if (statedRanks().orElse(ranks) == ranks) {
            return;
        }
        String conflict = "this makes " + Wording.count(ranks, "rank") + ", but ranks is "
                + statedRanks().getAsInt();
        if (!variant.layout().ranksInherited()) {
            throw option.error(conflict + "; make them agree, or leave one out");
        }
        warn(option.place() + ": " + conflict + " for the scenario; the variant runs on " + ranks);
    }

    @Override
    public double[] cost(Groups cells) {
        beforeWeighing.run();
        String task = "weighing the cells of " + Wording.quote(variant.name());
        DoubleConsumer progress = done -> context.runs.log().progress(task, done);
        return variant.script().cost(cells, from, to, statedRanks().orElse(Limits.RANKS), scope(), progress);
    }

    @Override
    public void readNumbers(Setting file, DoubleFunction<Optional<String>> each) {
        var shape = new RowShape(domain().topology());
        readRows(file, (row, place) -> {
            shape.check(row.length, place);
            for (double number : row) {
                Optional<String> problem = each.apply(number);
                if (problem.isPresent()) {
                    throw new BadInputException(place, problem.get());
                }
            }
        });
    }

    @Override
    public void readRows(Setting file, BiConsumer<double[], Place> each) {
        NumberRows.read(InputFile.namedBy(file), each);
    }

    @Override
    public void warn(String warning) {
        context.runs.log().warning(warning);
    }

    @Override
    public void dropWetCells(String warning) {
        dropsWetCells = true;
        warn(warning);
    }

    @Override
    public void progress(double done) {
        context.runs.log().progress("partitioning " + Wording.quote(variant.name()), done);
    }
}
