package org.ballastsim.scenarios.internal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.tuned.Trials;
import org.ballastsim.patterns.internal.Cores;
import org.ballastsim.patterns.internal.Stage;
import org.ballastsim.patterns.internal.Stretches;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.scenarios.internal.field.RowShape;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.scenarios.internal.text.NumberRows;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Limits;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Stretch;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.replay.Census;

/** What a variant tells its partitioner, and the checks on the answer. */
final class Request implements Trials {
    /** A brief trial has as many steps as send about so many messages. */
    private static final double BRIEF = 2e6;

    /** What all the requests of one variant share. */
    record Context(
            Plan plan,
            Cells cells,
            Domain domain,
            Namespace scope,
            OptionalInt statedRanks,
            Span span,
            Monitor monitor) {
        Context quiet() {
            return new Context(plan, cells, domain, scope, statedRanks, span, new Monitor() {});
        }
    }

    private final Context context;
    private final Variant variant;
    private final int from;
    private final int to;
    private final Runnable beforeWeighing;
    private boolean dropsWetCells;

    /** The costs are those of the steps {@code from} up to, but without, {@code to}. */
    Request(Context context, Variant variant, int from, int to, Runnable beforeWeighing) {
        this.context = context;
        this.variant = variant;
        this.from = from;
        this.to = to;
        this.beforeWeighing = beforeWeighing;
    }

    Partition run() {
        Partitioner partitioner = context.plan.partitioner(options());
        Domain domain = domain();
        progress(0);
        Partition partition = partitioner.partition(this);
        if (partition.cells() != domain.cells()) {
            throw new IllegalStateException(
                    partitioner.name() + " partitioned " + partition.cells() + " cells of " + domain.cells());
        }
        for (int cell = 0; cell < domain.cells() && !dropsWetCells; cell++) {
            if (domain.isWet(cell) && partition.patchOf(cell) == Partition.UNOWNED) {
                throw new IllegalStateException(partitioner.name() + " gave no rank to wet "
                        + domain.topology().describe(cell));
            }
        }
        return partition;
    }

    @Override
    public Run run(Partition partition, boolean brief) {
        Scope names = context.cells.scope(OptionalInt.of(partition.ranks()));
        Staging staging = context.plan.staging(variant, names, context.span);
        var stage = new Stage(domain(), partition, names, Cores.PLAIN).sharingGhosts();
        Setup setup = staging.quickly(stage);
        double[] messages = {0};
        Census.take(
                setup.schedule(),
                (step, runs, varies) ->
                        step.sent().forEach(traffic -> messages[0] += runs * (double) traffic.totalMessages()));
        if (brief && messages[0] > BRIEF) {
            setup = staging.over((int) Math.max(1, context.span.steps() * BRIEF / messages[0]))
                    .quickly(stage);
        }
        return new Run(setup.schedule(), setup.machine());
    }

    @Override
    public double time(Partition partition) {
        Scope names = context.cells.scope(OptionalInt.of(partition.ranks()));
        return context.plan
                .staging(variant, names, context.span)
                .setup(new Stage(domain(), partition, names, Cores.PLAIN), Optional.empty())
                .time();
    }

    @Override
    public Partition partitionBy(Setting partitioner) {
        if (variant.rebalance().isPresent()) {
            throw options()
                    .error("tuned simulates the whole run, which a rebalanced one cannot know;"
                            + " use another partitioner");
        }
        var other = new Request(
                context,
                new Variant(variant.name(), variant.own(), variant.settings().with("partitioner", partitioner)),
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
                : Optional.of(new Request(
                                context,
                                new Variant(
                                        variant.name(),
                                        variant.own(),
                                        variant.settings().without("changes")),
                                from,
                                to,
                                beforeWeighing)
                        .run());
    }

    @Override
    public List<Stretch> stretches(Groups items, boolean patches) {
        return Stretches.of(
                context.plan.staging(variant, scope(), context.span).changed(),
                items,
                patches,
                context.span.steps(),
                scope());
    }

    @Override
    public int step() {
        return variant.rebalance().isPresent() ? to - 1 : 0;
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
        return variant.partitioner();
    }

    @Override
    public void fixRanks(int ranks, Setting option) {
        if (statedRanks().orElse(ranks) == ranks) {
            return;
        }
        String conflict = "this makes " + Wording.count(ranks, "rank") + ", but ranks is "
                + statedRanks().getAsInt();
        if (!variant.inheritsOnlyRanks()) {
            throw option.error(conflict + "; make them agree, or leave one out");
        }
        warn(option.place() + ": " + conflict + " for the scenario; the variant runs on " + ranks);
    }

    @Override
    public double[] cost(Groups cells) {
        beforeWeighing.run();
        return context.plan
                .script()
                .cost(
                        cells,
                        from,
                        to,
                        statedRanks().orElse(Limits.RANKS),
                        scope(),
                        done -> context.monitor.progress(
                                "weighing the cells of " + Wording.quote(variant.name()), done));
    }

    @Override
    public void readNumbers(Setting file, DoubleFunction<Optional<String>> each) {
        var shape = new RowShape(domain().topology());
        readRows(file, (row, place) -> {
            shape.check(row.length, place);
            for (double number : row) {
                Optional<String> problem = each.apply(number);
                if (problem.isPresent()) {
                    throw place.error(problem.get());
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
        context.monitor.warning(warning);
    }

    @Override
    public void dropWetCells(String warning) {
        dropsWetCells = true;
        warn(warning);
    }

    @Override
    public void progress(double done) {
        context.monitor.progress("partitioning " + Wording.quote(variant.name()), done);
    }
}
