package org.ballastsim.partitioners.internal;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntHeapIndirectPriorityQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Mesh;

/**
 * Cuts a graph that has no coordinates. It makes some up: for two cells far apart, the difference of each cell's hops
 * to them runs from one end of the graph to the other, as an axis would. It tries a few such pairs, and a region grown
 * along the heaviest links, and keeps the cut that severs the least weight.
 */
final class GraphBisector implements Bisector {
    private static final int PAIRS = 3;
    private static final int UNSEEN = -1;

    private final Mesh mesh;
    private final int[] cells;
    private final int[] itemOfCell;
    private final int[] order;

    /** Each item's position in the order that is being tried, which also tells whether it is in the part at hand. */
    private final int[] positionOf;

    private int from;
    private int to;

    GraphBisector(Mesh mesh, int[] cells) {
        this.mesh = mesh;
        this.cells = cells;
        itemOfCell = new int[mesh.cells()];
        Arrays.fill(itemOfCell, UNSEEN);
        for (int item = 0; item < cells.length; item++) {
            itemOfCell[cells[item]] = item;
        }
        order = IntStream.range(0, cells.length).toArray();
        positionOf = order.clone();
    }

    @Override
    public int bisect(int partFrom, int partTo, ToIntFunction<int[]> balance) {
        from = partFrom;
        to = partTo;
        double leastSevered = Double.POSITIVE_INFINITY;
        int[] best = Arrays.copyOfRange(order, from, to);
        int bestCut = from;
        for (int[] candidate : candidates()) {
            adopt(candidate);
            int cut = balance.applyAsInt(order);
            double severed = severed(cut);
            if (severed < leastSevered || bestCut == from) {
                leastSevered = severed;
                best = candidate;
                bestCut = cut;
            }
        }
        adopt(best);
        return bestCut;
    }

    /** Orders of the part's items. While they are made, an item goes by its offset from the part's start. */
    private List<int[]> candidates() {
        List<int[]> offsets = new ArrayList<>();
        int[] nearest = hops(0);
        for (int pair = 0; pair < PAIRS; pair++) {
            int end = furthest(nearest);
            int[] fromEnd = hops(end);
            int[] fromOther = hops(furthest(fromEnd));
            int[] line = IntStream.range(0, to - from).toArray();
            IntArrays.mergeSort(line, (a, b) -> {
                int along = Integer.compare(fromEnd[a] - fromOther[a], fromEnd[b] - fromOther[b]);
                return along != 0 ? along : Integer.compare(fromEnd[a], fromEnd[b]);
            });
            offsets.add(line);
            offsets.add(grown(end, fromEnd));
            boolean first = pair == 0;
            Arrays.setAll(nearest, n -> Math.min(first ? fromEnd[n] : nearest[n], Math.min(fromEnd[n], fromOther[n])));
        }
        return offsets.stream()
                .map(line ->
                        Arrays.stream(line).map(offset -> order[from + offset]).toArray())
                .toList();
    }

    /** Breadth-first distances. Islands follow one another, each further off than all before it. */
    private int[] hops(int start) {
        int[] hops = new int[to - from];
        Arrays.fill(hops, UNSEEN);
        int[] queue = new int[hops.length];
        queue[0] = start;
        hops[start] = 0;
        for (int head = 0, tail = 1, unseen = 0; head < hops.length; head++) {
            if (head == tail) {
                while (hops[unseen] != UNSEEN) {
                    unseen++;
                }
                hops[unseen] = hops[queue[head - 1]] + 1;
                queue[tail++] = unseen;
            }
            int cell = cells[order[from + queue[head]]];
            for (int link = 0; link < mesh.degree(cell); link++) {
                int other = offsetOf(mesh.neighbour(cell, link));
                if (other != UNSEEN && hops[other] == UNSEEN) {
                    hops[other] = hops[queue[head]] + 1;
                    queue[tail++] = other;
                }
            }
        }
        return hops;
    }

    /** Greedy growth: next is always the cell with the largest share of its links inside; on a tie, the nearest. */
    private int[] grown(int start, int[] hops) {
        double[] inside = new double[hops.length];
        double[] pull = new double[hops.length];
        int[] offsets = IntStream.range(0, hops.length).toArray();
        var frontier = new IntHeapIndirectPriorityQueue(offsets, offsets, (a, b) -> {
            int stronger = Double.compare(pull[b], pull[a]);
            return stronger != 0 ? stronger : Integer.compare(hops[a], hops[b]);
        });
        int[] line = new int[hops.length];
        for (int n = 0; n < line.length; n++) {
            line[n] = n == 0 ? start : frontier.first();
            frontier.remove(line[n]);
            int cell = cells[order[from + line[n]]];
            for (int link = 0; link < mesh.degree(cell); link++) {
                int other = offsetOf(mesh.neighbour(cell, link));
                if (other != UNSEEN && frontier.contains(other) && mesh.weight(cell, link) > 0) {
                    inside[other] += mesh.weight(cell, link);
                    pull[other] = inside[other] / weightWithin(mesh.neighbour(cell, link), from, to);
                    frontier.changed(other);
                }
            }
        }
        return line;
    }

    private double severed(int cut) {
        double weight = 0;
        for (int position = from; position < cut; position++) {
            weight += weightWithin(cells[order[position]], cut, to);
        }
        return weight;
    }

    /** The weight of a cell's links to the items in a range of the part's positions. */
    private double weightWithin(int cell, int low, int high) {
        double weight = 0;
        for (int link = 0; link < mesh.degree(cell); link++) {
            int other = offsetOf(mesh.neighbour(cell, link));
            if (other != UNSEEN && from + other >= low && from + other < high) {
                weight += mesh.weight(cell, link);
            }
        }
        return weight;
    }

    private int offsetOf(int cell) {
        int item = itemOfCell[cell];
        return item != UNSEEN && positionOf[item] >= from && positionOf[item] < to ? positionOf[item] - from : UNSEEN;
    }

    private void adopt(int[] items) {
        for (int n = 0; n < items.length; n++) {
            order[from + n] = items[n];
            positionOf[items[n]] = from + n;
        }
    }

    private static int furthest(int[] hops) {
        int furthest = 0;
        for (int n = 1; n < hops.length; n++) {
            if (hops[n] > hops[furthest]) {
                furthest = n;
            }
        }
        return furthest;
    }

    @Override
    public int[] order() {
        return order;
    }
}
