package org.ballastsim.scenarios.internal.simulation;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.internal.analysis.Spread;
import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.machine.FabricLoad;

/** The totals of a variant's runs, as means over its seeds. */
public final class RunTotals {
    private final DoubleArrayList times = new DoubleArrayList();
    private final List<long[]> means = new ArrayList<>();
    private long messages;
    private double bytes;
    private DoubleSummaryStatistics leaving = new DoubleSummaryStatistics();
    private OptionalDouble byteHops = OptionalDouble.empty();

    /**
     * Makes the listener that counts a run's traffic between nodes. Bytes by node are counted only with a placement.
     */
    static FabricLoad fabricLoad(PreparedRun run) {
        return new FabricLoad(
                run.machine(),
                run.partitioned().variant().layout().placement().isPresent()
                        ? run.machine().placement().nodesFor(run.schedule().ranks())
                        : 0);
    }

    /** Adds the run of one seed. The arrays of the first run are kept, and changed to hold the means. */
    void add(TimeSplit split, FabricLoad hops) {
        times.add(Spread.of(split.finish()).max());
        List<long[]> parts = List.of(split.compute(), split.waiting(), split.transfer());
        if (means.isEmpty()) {
            means.addAll(parts);
        }
        for (int part = 0; part < parts.size() && times.size() > 1; part++) {
            long[] mean = means.get(part);
            long[] next = parts.get(part);
            Arrays.setAll(mean, rank -> mean[rank] + (next[rank] - mean[rank]) / times.size());
        }
        messages = split.messages();
        bytes = split.bytes();
        byteHops = hops.byteHops();
        leaving = hops.leaving();
    }

    public RunTime time() {
        var all = times.doubleStream().summaryStatistics();
        return new RunTime(
                Math.max(all.getMin(), Math.min(all.getMax(), all.getAverage())),
                all.getMin(),
                all.getMax(),
                times.size());
    }

    /** Each rank's compute in picoseconds. Its waiting, transfer and finish are given in the same way. */
    public long[] compute() {
        return means.get(0);
    }

    public long[] waiting() {
        return means.get(1);
    }

    public long[] transfer() {
        return means.get(2);
    }

    public long[] finish() {
        return IntStream.range(0, compute().length)
                .mapToLong(rank -> compute()[rank] + waiting()[rank] + transfer()[rank])
                .toArray();
    }

    public long messages() {
        return messages;
    }

    public double bytes() {
        return bytes;
    }

    public OptionalDouble byteHops() {
        return byteHops;
    }

    /** The figures that only a placed or a rebalanced run has, by their keys in JSON. */
    public Map<String, Double> extras(PartitionedVariant run) {
        Map<String, Double> extras = new LinkedHashMap<>();
        if (run.variant().layout().placement().isPresent()) {
            extras.put("off_node_max_bytes", leaving.getMax());
            extras.put("off_node_mean_bytes", leaving.getAverage());
            extras.put("off_node_min_bytes", leaving.getMin());
        }
        double threads = run.meanThreads();
        if (threads > 1) {
            extras.put("threads", threads);
        }
        run.later().ifPresent(later -> extras.put("rebalances", (double) later.count()));
        run.later().ifPresent(later -> extras.put("moved_cells", (double) later.moved()));
        return extras;
    }
}
