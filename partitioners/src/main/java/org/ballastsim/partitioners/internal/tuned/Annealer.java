package org.ballastsim.partitioners.internal.tuned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Groups;

/**
 * Simulated annealing of a partition, on clusters first and then on finer and finer items. The constants were set by
 * trial on an ocean and on sea ice.
 */
final class Annealer {
    /** The most work that one cluster may hold, as a share of a rank's. */
    private static final double LARGEST_CLUSTER = 0.15;

    /**
     * Half the moves of items above this share of a rank's work are leaps to any rank, which even out what is far
     * apart.
     */
    private static final double LEAPING = 0.01;

    private static final int MOST_SWEEPS = 4000;

    /** Each level ends at this share of the temperature with which it starts. */
    private static final double COOLING = 0.15;

    /** The temperature of annealing: hot on the coarsest level, warm on finer ones, and mild after a simulation. */
    enum Heat {
        HOT(3),
        WARM(1),
        MILD(0.1);

        private final double temperature;

        Heat(double temperature) {
            this.temperature = temperature;
        }
    }

    private final CommunicationCosts costs;
    private final int ranks;
    private final Random shuffler = new Random(1);
    private final SplittableRandom random = new SplittableRandom(1);

    Annealer(CommunicationCosts costs, int ranks) {
        this.costs = costs;
        this.ranks = ranks;
    }

    /** Gives a new rank for each item. {@code moves} are tried on each level. */
    int[] reshape(ClusterGraph finest, int[] start, double moves, DoubleConsumer progress) {
        List<ClusterGraph> levels = new ArrayList<>(List.of(finest));
        List<int[]> clusters = new ArrayList<>();
        int[] rankOf = start.clone();
        for (double largest = 3.0 / finest.items(); ; largest *= 2) {
            ClusterGraph level = levels.get(levels.size() - 1);
            int[] cluster = level.pair(rankOf, Math.min(largest, LARGEST_CLUSTER / ranks), shuffler);
            ClusterGraph coarser = level.coarser(cluster);
            if (coarser.items() < 0.85 * level.items()) {
                int[] fine = rankOf;
                rankOf = new int[coarser.items()];
                for (int item = 0; item < fine.length; item++) {
                    rankOf[cluster[item]] = fine[item];
                }
                levels.add(coarser);
                clusters.add(cluster);
            } else if (largest > LARGEST_CLUSTER / ranks) {
                break;
            }
        }
        for (int n = levels.size() - 1; n >= 0; n--) {
            progress.accept(1 - (n + 1.0) / levels.size());
            anneal(
                    levels.get(n),
                    rankOf,
                    new double[ranks * finest.segments()],
                    moves,
                    n == levels.size() - 1 ? Heat.HOT : Heat.WARM);
            int[] coarse = rankOf;
            rankOf = n == 0
                    ? rankOf
                    : Arrays.stream(clusters.get(n - 1))
                            .map(cluster -> coarse[cluster])
                            .toArray();
        }
        return rankOf;
    }

    /** Changes {@code rankOf}. */
    void anneal(ClusterGraph level, int[] rankOf, double[] handicaps, double moves, Heat heat) {
        var estimate = new TimeEstimate(level, costs, rankOf, handicaps);
        double[] shares = level.shares();
        // The size of the item that a typical second of work lies in, as a share of a rank's.
        double grain = ranks
                * Arrays.stream(shares).map(share -> share * share).sum()
                / Math.max(Double.MIN_NORMAL, Arrays.stream(shares).sum());
        double perRank =
                IntStream.range(0, level.segments()).mapToDouble(level::total).sum() / ranks;
        // What the move of such an item usually costs, in boundary, in neighbours and in balance.
        double usual = 0.3
                        * estimate.boundaryPrice()
                        * Arrays.stream(level.strengths()).asDoubleStream().sum()
                        / level.items()
                + estimate.neighbourPrice() * grain
                + 0.02 * perRank * grain * grain;
        double done = 0;
        while (done < 1) {
            estimate.soften(3 * grain * Math.pow(heat == Heat.MILD ? 0.1 : 0.25, done));
            int tried = sweep(
                    level,
                    estimate,
                    rankOf,
                    heat.temperature * usual * Math.pow(COOLING, done),
                    heat == Heat.HOT || (heat == Heat.WARM && grain > LEAPING));
            done += Math.max(1.0 / MOST_SWEEPS, Math.min(0.1, (tried + level.items() / 16.0) / moves));
        }
    }

    /** Offers each item to the rank of one of its neighbours, or if it {@code leaps} now and then to any. */
    private int sweep(ClusterGraph level, TimeEstimate estimate, int[] rankOf, double temperature, boolean leaps) {
        Groups links = level.links();
        int tried = 0;
        for (int item = 0; item < rankOf.length; item++) {
            boolean far = links.size(item) == 0 || (leaps && random.nextBoolean());
            int other = far
                    ? random.nextInt(rankOf.length)
                    : links.member(links.start(item) + random.nextInt(links.size(item)));
            int to = far && random.nextInt(4) == 0 ? random.nextInt(ranks) : rankOf[other];
            if (to != rankOf[item]) {
                tried++;
                double allowed = -temperature * Math.log(1 - random.nextDouble());
                if (far) {
                    leap(estimate, item, rankOf[item], to, rankOf[other] == to ? other : -1, allowed);
                } else if (estimate.price(item, to) < allowed) {
                    estimate.commit();
                }
            }
        }
        return tried;
    }

    /** A leap lengthens the boundaries, so its work has to pay for that. It may go in exchange for {@code other}. */
    private static void leap(TimeEstimate estimate, int item, int from, int to, int other, double allowed) {
        double alone = estimate.priceOfWork(item, to, -1);
        double exchanged = other < 0 ? alone : estimate.priceOfWork(item, to, other);
        if (Math.min(alone, exchanged) < allowed - estimate.neighbourPrice() / 2) {
            double change = estimate.price(item, to);
            if (exchanged < alone) {
                estimate.commit();
                if (change + estimate.price(other, from) >= allowed) {
                    estimate.price(item, from);
                }
                estimate.commit();
            } else if (change < allowed) {
                estimate.commit();
            }
        }
    }
}
