package org.ballastsim.scenarios.internal;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.internal.Renumbering;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/**
 * The partitions of a run that is rebalanced. Each is made from the costs of the steps just before it, so none knows
 * the future. They are kept as far as they fit, and otherwise made again.
 */
public final class Epochs {
    private static final double HEAP_SHARE = 0.2;

    /** A partition's two arrays, for this one and the one before. */
    private static final int BYTES_A_CELL = 16;

    /** The steps from {@code from} up to, but without, {@code to}. {@code before} is the partition that it replaces. */
    record Epoch(int from, int to, Partition partition, Partition before) {}

    /** Partitions by the costs of some steps. */
    @FunctionalInterface
    interface Maker {
        Partition weighing(int from, int to);
    }

    private final Setting options;
    private final int steps;
    private final int every;
    private final int window;
    private final OptionalDouble threshold;
    private final Maker maker;
    private final BiFunction<Partition, Integer, double[]> loads;
    private final NavigableMap<Integer, Epoch> kept = new TreeMap<>();
    private Epoch latest;
    private int count;
    private long moved;

    /** {@code loads} gives each rank's work in one step. */
    Epochs(
            Setting options,
            Scope scope,
            int steps,
            Partition first,
            Maker maker,
            BiFunction<Partition, Integer, double[]> loads,
            DoubleConsumer progress) {
        options.allowOnly(List.of("every", "threshold", "window", "state", "cost"));
        if (options.find("every").isEmpty() && options.find("threshold").isEmpty()) {
            throw options.error("say when, as in every: 6 or threshold: 10%");
        }
        if (options.find("state").isEmpty()) {
            throw options.error("say how much moves with each cell, as in state: 4kB");
        }
        this.options = options;
        this.steps = steps;
        this.maker = maker;
        this.loads = loads;
        every = scope.count(options.getOr("every", "1"), 1);
        window = scope.count(options.getOr("window", "1"), 1);
        threshold = options.find("threshold").stream()
                .mapToDouble(share -> scope.amount(share, Quantity.NUMBER))
                .findFirst();
        latest = new Epoch(0, end(0, first), first, first);
        kept.put(0, latest);
        while (latest.to < steps) {
            progress.accept((double) latest.to / steps);
            Epoch epoch = at(latest.to);
            count++;
            moved += IntStream.range(0, first.cells())
                    .filter(cell -> moves(epoch, cell))
                    .count();
        }
    }

    /** Land that only one of the two partitions owns has no state to move. */
    static boolean moves(Epoch epoch, int cell) {
        int from = epoch.before.rankOf(cell);
        int to = epoch.partition.rankOf(cell);
        return from != to && Math.min(from, to) != Partition.UNOWNED;
    }

    private int end(int from, Partition partition) {
        long step = (long) from + every;
        while (step < steps
                && threshold.isPresent()
                && imbalance(partition, (int) step - 1) <= threshold.getAsDouble()) {
            step += every;
        }
        return (int) Math.min(step, steps);
    }

    private double imbalance(Partition partition, int step) {
        var all = Arrays.stream(loads.apply(partition, step)).summaryStatistics();
        return all.getMax() > 0 ? all.getMax() / all.getAverage() - 1 : 0;
    }

    synchronized Epoch at(int step) {
        Epoch known = Objects.requireNonNull(kept.floorEntry(step)).getValue();
        latest = latest.from > step || latest.from < known.from ? known : latest;
        while (latest.to <= step) {
            Partition made = maker.weighing(Math.max(0, latest.to - window), latest.to);
            if (made.ranks() != latest.partition.ranks()) {
                throw options.error("the partitioner changes the number of ranks in step " + latest.to);
            }
            Partition next = Renumbering.after(latest.partition, made);
            latest = new Epoch(latest.to, end(latest.to, next), next, latest.partition);
            if ((double) kept.size() * BYTES_A_CELL * next.cells()
                    < HEAP_SHARE * Runtime.getRuntime().maxMemory()) {
                kept.put(latest.from, latest);
            }
        }
        return latest;
    }

    Setting options() {
        return options;
    }

    /** How many times the run is rebalanced. */
    int count() {
        return count;
    }

    /** How many cells change their rank in all. */
    long moved() {
        return moved;
    }
}
