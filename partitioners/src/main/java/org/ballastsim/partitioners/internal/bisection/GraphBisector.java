package org.ballastsim.partitioners.internal.bisection;

import it.unimi.dsi.fastutil.ints.IntHeapIndirectPriorityQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Mesh;

/**
 * Cuts a graph that has no coordinates. It makes some up: for two cells far apart, the difference of each cell's hops
 * to them runs from one end of the graph to the other, as an axis would. It tries a few such pairs, and regions grown
 * along the heaviest links, and keeps the cut that severs the least weight.
 */
final class GraphBisector implements Bisector {
    private static final int LANDMARKS = 5;
    private static final int GROWN = 2;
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
        List<int[]> landmarks = new ArrayList<>();
        int[] nearest = hops(0);
        for (int landmark = 0; landmark < LANDMARKS; landmark++) {
            int[] hops = hops(furthest(nearest));
            landmarks.forEach(other -> offsets.add(between(hops, other)));
            if (landmark < GROWN) {
                offsets.add(grown(hops));
            }
            landmarks.add(hops);
            Arrays.setAll(nearest, n -> landmarks.size() == 1 ? hops[n] : Math.min(nearest[n], hops[n]));
        }
        return offsets.stream()
                .map(line ->
                        Arrays.stream(line).map(offset -> order[from + offset]).toArray())
                .toList();
    }

    /** From one landmark to another, by two counting sorts. Ties go to the cell that is nearer to the first. */
    private static int[] between(int[] hops, int[] otherHops) {
        int count = hops.length;
        Groups byHops = Groups.by(hops, count);
        int[] keys = new int[count];
        Arrays.setAll(keys, n -> count + hops[byHops.member(n)] - otherHops[byHops.member(n)]);
        Groups byKey = Groups.by(keys, 2 * count);
        return IntStream.range(0, count)
                .map(n -> byHops.member(byKey.member(n)))
                .toArray();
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
    private int[] grown(int[] hops) {
        double[] inside = new double[hops.length];
        double[] pull = new double[hops.length];
        boolean[] taken = new boolean[hops.length];
        var frontier =
                new IntHeapIndirectPriorityQueue(IntStream.range(0, hops.length).toArray(), (a, b) -> {
                    int stronger = Double.compare(pull[b], pull[a]);
                    return stronger != 0 ? stronger : Integer.compare(hops[a], hops[b]);
                });
        int[] line = new int[hops.length];
        Groups byHops = Groups.by(hops, hops.length);
        for (int n = 0, nearest = 0; n < line.length; n++) {
            while (taken[byHops.member(nearest)]) {
                nearest++;
            }
            line[n] = frontier.isEmpty() ? byHops.member(nearest) : frontier.dequeue();
            taken[line[n]] = true;
            int cell = cells[order[from + line[n]]];
            for (int link = 0; link < mesh.degree(cell); link++) {
                int other = offsetOf(mesh.neighbour(cell, link));
                if (other != UNSEEN && !taken[other] && mesh.weight(cell, link) > 0) {
                    inside[other] += mesh.weight(cell, link);
                    pull[other] = inside[other] / weightWithin(mesh.neighbour(cell, link), from, to);
                    if (frontier.contains(other)) {
                        frontier.changed(other);
                    } else {
                        frontier.enqueue(other);
                    }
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
