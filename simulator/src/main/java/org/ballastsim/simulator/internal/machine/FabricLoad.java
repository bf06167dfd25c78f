package org.ballastsim.simulator.internal.machine;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.WeakHashMap;
import org.ballastsim.simulator.internal.replay.Tally;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** Adds up the load that a run puts on the network between the nodes. */
public final class FabricLoad extends Tally {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
    private record Load(double byteHops, double[] leaving) {}

    private final Machine machine;
    private final boolean hasHops;
    private final Map<Traffic, Load> known = new WeakHashMap<>();
    private final double[] leaving;
    private double byteHops;

    /** The bytes that leave each node are counted only if {@code nodes} is above 0. */
    public FabricLoad(Machine machine, int nodes) {
        this.machine = machine;
        hasHops = !(machine.wiring().fabric() instanceof Fabric.Flat);
        leaving = new double[nodes];
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        if (hasHops || leaving.length > 0) {
            for (Traffic traffic : step.sent()) {
                Load load = known.computeIfAbsent(traffic, this::of);
                byteHops += (double) weight() * load.byteHops;
                Arrays.setAll(leaving, node -> leaving[node] + (double) weight() * load.leaving[node]);
            }
        }
    }

    private Load of(Traffic traffic) {
        double sum = 0;
        double[] bytes = new double[leaving.length];
        for (int rank = 0; rank < traffic.ranks(); rank++) {
            for (int n = 0; n < traffic.sends(rank); n++) {
                int to = traffic.destination(rank, n);
                sum += traffic.bytes(rank, n) * machine.hops(rank, to);
                if (bytes.length > 0 && !machine.onOneNode(rank, to)) {
                    bytes[machine.nodeOf(rank)] += traffic.bytes(rank, n);
                }
            }
        }
        return new Load(sum, bytes);
    }

    /** The sum of each message's bytes times its hops; empty on a machine with no topology. */
    public OptionalDouble byteHops() {
        return hasHops ? OptionalDouble.of(byteHops) : OptionalDouble.empty();
    }

    /** Over the nodes, the bytes that each sends to the others. */
    public DoubleSummaryStatistics leaving() {
        return Arrays.stream(leaving).summaryStatistics();
    }
}
