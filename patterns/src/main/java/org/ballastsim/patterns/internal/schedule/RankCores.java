package org.ballastsim.patterns.internal.schedule;

import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.Optional;
import org.ballastsim.patterns.internal.phase.Coupling;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;

/**
 * The threads among which a rank deals its patches in turn, and the factor on each rank's work, if there is one. In a
 * coupled run, the ranks also belong to components.
 */
public record RankCores(int ranksPerNode, int threads, DoubleList scale, Optional<Coupling> coupling) {
    public static final RankCores PLAIN = new RankCores(1, 1, DoubleList.of());

    public RankCores(int ranksPerNode, int threads, DoubleList scale) {
        this(ranksPerNode, threads, scale, Optional.empty());
    }

    public RankCores with(Optional<Coupling> other) {
        return new RankCores(ranksPerNode, threads, scale, other);
    }

    /** A rank takes as long as its slowest thread. */
    double[] seconds(Partition partition, double[] byPatch, double perRank, boolean threaded) {
        int working = threaded ? threads : 1;
        Groups patches = partition.rankPatches();
        double[] seconds = new double[partition.ranks()];
        for (int rank = 0; rank < seconds.length; rank++) {
            double slowest = 0;
            for (int thread = 0; thread < Math.min(working, patches.size(rank)); thread++) {
                double time = 0;
                for (long position = (long) patches.start(rank) + thread;
                        position < patches.end(rank);
                        position += working) {
                    time += byPatch[patches.member((int) position)];
                }
                slowest = Math.max(slowest, time);
            }
            seconds[rank] = (slowest + perRank) * (scale.isEmpty() ? 1 : scale.getDouble(rank));
        }
        return seconds;
    }
}
