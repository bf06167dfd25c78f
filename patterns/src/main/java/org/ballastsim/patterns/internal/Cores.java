package org.ballastsim.patterns.internal;

import java.util.function.IntToDoubleFunction;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;

/**
 * How ranks get through their work.
 *
 * @param ranksPerNode the size of a node
 * @param threads a rank's patches are dealt to so many threads in turn
 * @param scale gives the factor on a rank's work
 */
public record Cores(int ranksPerNode, int threads, IntToDoubleFunction scale) {
    public static final Cores PLAIN = new Cores(1, 1, rank -> 1);

    /** A rank takes as long as its slowest thread. */
    double[] seconds(Partition partition, double[] byPatch, double perRank) {
        Groups patches = partition.rankPatches();
        double[] seconds = new double[partition.ranks()];
        for (int rank = 0; rank < seconds.length; rank++) {
            double slowest = 0;
            for (int thread = 0; thread < Math.min(threads, patches.size(rank)); thread++) {
                double time = 0;
                for (long position = (long) patches.start(rank) + thread;
                        position < patches.end(rank);
                        position += threads) {
                    time += byPatch[patches.member((int) position)];
                }
                slowest = Math.max(slowest, time);
            }
            seconds[rank] = (slowest + perRank) * scale.applyAsDouble(rank);
        }
        return seconds;
    }
}
