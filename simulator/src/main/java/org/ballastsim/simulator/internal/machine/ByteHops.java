package org.ballastsim.simulator.internal.machine;

import java.util.Map;
import java.util.OptionalDouble;
import java.util.WeakHashMap;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.schedule.Step;
import org.ballastsim.simulator.schedule.Traffic;

/** Adds up each message's bytes times its hops, which is the load that a run puts on the fabric. */
public final class ByteHops implements Timeline {
    private final Machine machine;
    private final Map<Traffic, Double> known = new WeakHashMap<>();
    private double total;

    public ByteHops(Machine machine) {
        this.machine = machine;
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        if (!(machine.wiring().fabric() instanceof Fabric.Flat)) {
            step.sent().forEach(traffic -> total += known.computeIfAbsent(traffic, this::of));
        }
    }

    private double of(Traffic traffic) {
        double sum = 0;
        for (int rank = 0; rank < traffic.ranks(); rank++) {
            for (int n = 0; n < traffic.sends(rank); n++) {
                sum += traffic.bytes(rank, n) * machine.hops(rank, traffic.destination(rank, n));
            }
        }
        return sum;
    }

    /** Empty on a machine with no topology. */
    public OptionalDouble total() {
        return machine.wiring().fabric() instanceof Fabric.Flat ? OptionalDouble.empty() : OptionalDouble.of(total);
    }
}
