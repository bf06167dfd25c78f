package org.ballastsim.partitioners.internal.placement;

import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.function.LongToDoubleFunction;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.schedule.AllToAll;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** The graph of the ranks, in which a link weighs what its two ranks would gain from sharing a node. */
final class RankAffinity {
    private RankAffinity() {}

    /** Weighs the links by time and by bytes alike, so that traffic stays off a network that is as fast as a node. */
    static Mesh of(Schedule schedule, Machine machine) {
        var seconds = new Long2DoubleOpenHashMap();
        var bytes = new Long2DoubleOpenHashMap();
        StepCounts.forEach(
                schedule,
                (step, runs, varies) -> step.sent().stream()
                        // Where all talk to all alike, no placement is better than another.
                        .filter(traffic -> !(traffic instanceof AllToAll))
                        .limit(64)
                        .forEach(traffic -> {
                            for (int rank = 0; rank < traffic.ranks(); rank++) {
                                for (int n = 0; n < traffic.sends(rank); n++) {
                                    int to = traffic.destination(rank, n);
                                    double size = traffic.bytes(rank, n);
                                    long pair = pair(rank, to);
                                    seconds.addTo(
                                            pair,
                                            runs
                                                    * Math.max(
                                                            0,
                                                            time(machine.network(), size)
                                                                    - time(machine.node(), size)));
                                    bytes.addTo(pair, runs * size);
                                }
                            }
                        }));
        long[] pairs = bytes.keySet().longStream().sorted().toArray();
        double allSeconds =
                Math.max(Double.MIN_NORMAL, seconds.values().doubleStream().sum());
        double allBytes =
                Math.max(Double.MIN_NORMAL, bytes.values().doubleStream().sum());
        return graph(schedule.ranks(), pairs, pair -> seconds.get(pair) / allSeconds + bytes.get(pair) / allBytes);
    }

    private static double time(Link link, double bytes) {
        Link sized = link.forSize(bytes);
        return Picoseconds.toSeconds((double) sized.overhead() + sized.receiveOverhead() + sized.latency())
                + bytes / sized.bandwidth();
    }

    static long pair(int a, int b) {
        return (long) Math.min(a, b) << Integer.SIZE | Math.max(a, b);
    }

    /** The graph with a link for each {@link #pair}, in their order. */
    static Mesh graph(int vertices, long[] pairs, LongToDoubleFunction weight) {
        return new Mesh(
                vertices,
                Arrays.stream(pairs)
                        .mapToInt(pair -> (int) (pair >> Integer.SIZE))
                        .toArray(),
                Arrays.stream(pairs).mapToInt(pair -> (int) pair).toArray(),
                Arrays.stream(pairs).mapToDouble(weight).toArray());
    }
}
