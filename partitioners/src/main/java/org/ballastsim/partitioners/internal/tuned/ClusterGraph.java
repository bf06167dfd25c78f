package org.ballastsim.partitioners.internal.tuned;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.internal.partition.WorkSegment;

/**
 * A graph of cells, blocks or clusters of them, each of which has work in several segments of the script.
 *
 * @param strengths for each link, how much boundary its two items share
 * @param work each item's seconds in each segment, item after item
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
record ClusterGraph(Groups links, int[] strengths, double[] work, int segments) {
    /** A face brings a ghost cell with it. A corner brings little, but may make a neighbour of another rank. */
    private static final int FACE = 4;

    private static final int CORNER = 1;

    /** The graph in which each cell belongs to an item, or to none. */
    static ClusterGraph of(Topology topology, int[] itemOfCell, List<WorkSegment> segments) {
        int items = segments.get(0).work().length;
        var from = new IntArrayList();
        var to = new IntArrayList();
        var strengths = new IntArrayList();
        Topology.LinkVisitor add = (cell, other, strength) -> {
            if (other != Grid.OUTSIDE
                    && itemOfCell[cell] != itemOfCell[other]
                    && Math.min(itemOfCell[cell], itemOfCell[other]) >= 0) {
                from.add(itemOfCell[cell]);
                to.add(itemOfCell[other]);
                strengths.add((int) strength);
                from.add(itemOfCell[other]);
                to.add(itemOfCell[cell]);
                strengths.add((int) strength);
            }
        };
        var weights = new DoubleSummaryStatistics();
        topology.forEachLink((cell, other, weight) -> weights.accept(weight));
        topology.forEachLink((cell, other, weight) ->
                add.link(cell, other, weight > 0 ? Math.max(1, Math.rint(FACE * weight / weights.getAverage())) : 1));
        if (topology instanceof Grid grid && grid.dimensions() == 2) {
            for (int cell = 0; cell < grid.cells(); cell++) {
                add.link(cell, grid.cellAt(grid.index(cell, 0) - 1, grid.index(cell, 1) + 1, 0), CORNER);
                add.link(cell, grid.cellAt(grid.index(cell, 0) + 1, grid.index(cell, 1) + 1, 0), CORNER);
            }
        }
        double[] work = new double[items * segments.size()];
        Arrays.setAll(work, n -> segments.get(n % segments.size()).work()[n / segments.size()]);
        return joining(Groups.by(from.toIntArray(), items), to.elements(), strengths.elements(), work, segments.size());
    }

    /** {@code arcs} lists each item's positions in the other two arrays. Those with one end are added up. */
    private static ClusterGraph joining(Groups arcs, int[] ends, int[] weights, double[] work, int segments) {
        var members = new IntArrayList();
        var strengths = new IntArrayList();
        int[] starts = new int[arcs.count() + 1];
        int[] slot = new int[arcs.count()];
        Arrays.fill(slot, -1);
        for (int item = 0; item < arcs.count(); item++) {
            for (int position = arcs.start(item); position < arcs.end(item); position++) {
                int end = ends[arcs.member(position)];
                if (end != item && slot[end] < starts[item]) {
                    slot[end] = members.size();
                    members.add(end);
                    strengths.add(0);
                }
                if (end != item) {
                    strengths.elements()[slot[end]] += weights[arcs.member(position)];
                }
            }
            starts[item + 1] = members.size();
        }
        return new ClusterGraph(new Groups(members.toIntArray(), starts), strengths.toIntArray(), work, segments);
    }

    int items() {
        return links.count();
    }

    double total(int segment) {
        return IntStream.range(0, items())
                .mapToDouble(item -> work[item * segments + segment])
                .sum();
    }

    /** Each item's largest share of any segment. */
    double[] shares() {
        double[] totals = IntStream.range(0, segments).mapToDouble(this::total).toArray();
        double[] shares = new double[items()];
        for (int n = 0; n < work.length; n++) {
            shares[n / segments] = Math.max(shares[n / segments], work[n] > 0 ? work[n] / totals[n % segments] : 0);
        }
        return shares;
    }

    /** Pairs each item with the neighbour on its rank that it shares most with, up to a share of the work. */
    int[] pair(int[] rankOf, double largestShare, Random random) {
        double[] shares = shares();
        int[] cluster = new int[items()];

        int[] mate = IntStream.range(0, items()).toArray();
        for (int item : IntArrays.shuffle(mate.clone(), random)) {
            int best = item;
            double strongest = 0;
            for (int link = links.start(item); link < links.end(item) && mate[item] == item; link++) {
                int other = links.member(link);
                double pull = strengths[link] / Math.sqrt(shares[other] + largestShare / 64);
                if (mate[other] == other
                        && rankOf[other] == rankOf[item]
                        && shares[item] + shares[other] <= largestShare
                        && pull > strongest) {
                    strongest = pull;
                    best = other;
                }
            }
            if (best != item) {
                mate[item] = best;
                mate[best] = item;
            }
        }
        // In the order of the items, so that neighbours stay near each other in memory.
        for (int item = 0, next = 0; item < cluster.length; item++) {
            cluster[item] = mate[item] < item ? cluster[mate[item]] : next++;
        }
        return cluster;
    }

    /** The graph of some clusters of these items. */
    ClusterGraph coarser(int[] cluster) {
        int clusters = Arrays.stream(cluster).max().orElseThrow() + 1;
        int[] from = new int[links.total()];
        double[] sums = new double[clusters * segments];
        for (int item = 0; item < items(); item++) {
            Arrays.fill(from, links.start(item), links.end(item), cluster[item]);
            for (int segment = 0; segment < segments; segment++) {
                sums[cluster[item] * segments + segment] += work[item * segments + segment];
            }
        }
        return joining(
                Groups.by(from, clusters),
                IntStream.range(0, from.length)
                        .map(link -> cluster[links.member(link)])
                        .toArray(),
                strengths,
                sums,
                segments);
    }
}
