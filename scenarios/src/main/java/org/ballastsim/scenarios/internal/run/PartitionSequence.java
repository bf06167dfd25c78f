package org.ballastsim.scenarios.internal.run;

import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.internal.balance.Renumbering;
import org.ballastsim.scenarios.internal.spec.RebalanceSpec;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;

/**
 * The partitions of a run that is rebalanced. Each is made from the costs of the steps just before it, so none knows
 * the future. They are kept as far as they fit, and otherwise made again.
 */
public final class PartitionSequence {
    private static final double HEAP_SHARE = 0.2;

    /** The memory that a cell takes in the two arrays of a partition, and in those of the partition before it. */
    private static final int BYTES_A_CELL = 16;

    /** The steps from {@code from} up to, but without, {@code to}. {@code before} is the partition that it replaces. */
    record Epoch(int from, int to, Partition partition, Partition before) {}

    /** Partitions by the costs of some steps. */
    @FunctionalInterface
    interface Repartitioner {
        Partition balancing(int from, int to);
    }

    private final RebalanceSpec rebalance;
    private final int steps;
    private final int every;
    private final int window;
    private final OptionalDouble threshold;
    private final Repartitioner repartitioner;
    private final BiFunction<Partition, Integer, double[]> loads;
    private final NavigableMap<Integer, Epoch> kept = new TreeMap<>();
    private Epoch latest;
    private int count;
    private long moved;

    /** {@code loads} gives each rank's work in one step. */
    PartitionSequence(
            RebalanceSpec rebalance,
            Scope scope,
            int steps,
            Partition first,
            Repartitioner repartitioner,
            BiFunction<Partition, Integer, double[]> loads,
            DoubleConsumer progress) {
        if (rebalance.every().isEmpty() && rebalance.threshold().isEmpty()) {
            throw rebalance.error("say when, as in every: 6 or threshold: 10%");
        }
        if (rebalance.state().isEmpty()) {
            throw rebalance.error("say how much moves with each cell, as in state: 4kB");
        }
        this.rebalance = rebalance;
        this.steps = steps;
        this.repartitioner = repartitioner;
        this.loads = loads;
        every = rebalance.interval(scope);
        window = scope.count(rebalance.window(), 1);
        threshold = rebalance.threshold().stream()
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
            Partition made = repartitioner.balancing(Math.max(0, latest.to - window), latest.to);
            if (made.ranks() != latest.partition.ranks()) {
                throw rebalance.error("the partitioner changes the number of ranks in step " + latest.to);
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

    RebalanceSpec rebalance() {
        return rebalance;
    }

    /** How many times the run is rebalanced. */
    public int count() {
        return count;
    }

    /** How many cells change their rank in all. */
    public long moved() {
        return moved;
    }

    /** The partition of a time step. */
    public Partition partitionAt(int step) {
        return at(step).partition;
    }
}
