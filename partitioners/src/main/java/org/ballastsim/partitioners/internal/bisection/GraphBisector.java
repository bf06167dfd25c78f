package org.ballastsim.partitioners.internal.bisection;

import it.unimi.dsi.fastutil.ints.IntHeapIndirectPriorityQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Mesh;

/**
 * Cuts a graph that has no coordinates. It makes some up: for two cells far apart, the difference of each cell's hops
 * to them runs from one end of the graph to the other, as an axis would. It tries a few such pairs, and regions grown
 * along the heaviest links, and keeps the cut that severs the least weight.
 *
 * <p>That takes some twenty passes over a part. They go over a {@link Subgraph}, since in a large mesh nearly every
 * step from a cell to its neighbour would miss the processor's cache.
 */
final class GraphBisector implements Bisector {
    private static final int LANDMARKS = 5;
    private static final int GROWN = 2;

    private final Mesh mesh;
    private final int[] cells;
    private final int[] order;
    private final int[] vertexOfCell;

    GraphBisector(Mesh mesh, int[] cells) {
        this.mesh = mesh;
        this.cells = cells;
        order = IntStream.range(0, cells.length).toArray();
        vertexOfCell = new int[mesh.cells()];
        Arrays.fill(vertexOfCell, Subgraph.OUTSIDE);
    }

    @Override
    public int bisect(int from, int to, ToIntFunction<int[]> balance) {
        int[] partCells = new int[to - from];
        Arrays.setAll(partCells, offset -> cells[order[from + offset]]);
        var part = new Subgraph(mesh, partCells, vertexOfCell);
        int[] itemOf = new int[part.size()];
        for (int offset = 0; offset < itemOf.length; offset++) {
            itemOf[part.vertexAt(offset)] = order[from + offset];
        }

        double leastSevered = Double.POSITIVE_INFINITY;
        int[] best = {};
        int bestCut = from;
        for (Supplier<int[]> candidate : candidates(part)) {
            int[] line = candidate.get();
            adopt(line, itemOf, from);
            int cut = balance.applyAsInt(order);
            double severed = part.severed(line, cut - from);
            if (severed < leastSevered || bestCut == from) {
                leastSevered = severed;
                best = line;
                bestCut = cut;
            }
        }
        adopt(best, itemOf, from);
        return bestCut;
    }

    /** Orders of the part's vertices. Each is made when it is asked for, so that they are not all in memory at once. */
    private static List<Supplier<int[]>> candidates(Subgraph part) {
        List<Supplier<int[]>> lines = new ArrayList<>();
        List<int[]> landmarks = new ArrayList<>();
        int[] nearest = part.hops(part.vertexAt(0));
        for (int landmark = 0; landmark < LANDMARKS; landmark++) {
            int[] hops = part.hops(part.furthest(nearest));
            int[] byHops = part.nearestFirst(hops);
            landmarks.forEach(other -> lines.add(() -> between(byHops, hops, other)));
            if (landmark < GROWN) {
                lines.add(() -> grown(part, byHops, hops));
            }
            landmarks.add(hops);
            for (int vertex = 0; vertex < hops.length; vertex++) {
                nearest[vertex] = landmark == 0 ? hops[vertex] : Math.min(nearest[vertex], hops[vertex]);
            }
        }
        return lines;
    }

    /** From one landmark to another. Ties go to the cell that is nearer to the first. */
    private static int[] between(int[] byHops, int[] hops, int[] otherHops) {
        int[] keys = new int[hops.length];
        for (int vertex = 0; vertex < keys.length; vertex++) {
            keys[vertex] = hops[vertex] - otherHops[vertex];
        }
        return Subgraph.sorted(byHops, keys);
    }

    /** Greedy growth: next is always the cell with the largest share of its links inside; on a tie, the nearest. */
    private static int[] grown(Subgraph part, int[] byHops, int[] hops) {
        double[] inside = new double[hops.length];
        double[] pull = new double[hops.length];
        boolean[] taken = new boolean[hops.length];
        var frontier =
                new IntHeapIndirectPriorityQueue(IntStream.range(0, hops.length).toArray(), (a, b) -> {
                    int stronger = Double.compare(pull[b], pull[a]);
                    return stronger != 0 ? stronger : Integer.compare(hops[a], hops[b]);
                });
        int[] line = new int[hops.length];
        for (int n = 0, nearest = 0; n < line.length; n++) {
            while (taken[byHops[nearest]]) {
                nearest++;
            }
            int vertex = frontier.isEmpty() ? byHops[nearest] : frontier.dequeue();
            line[n] = vertex;
            taken[vertex] = true;
            for (int link = part.firstLink(vertex); link < part.firstLink(vertex + 1); link++) {
                int other = part.neighbour(link);
                if (!taken[other] && part.weight(link) > 0) {
                    inside[other] += part.weight(link);
                    pull[other] = inside[other] / part.weightAt(other);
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

    private void adopt(int[] line, int[] itemOf, int from) {
        for (int n = 0; n < line.length; n++) {
            order[from + n] = itemOf[line[n]];
        }
    }

    @Override
    public int[] order() {
        return order;
    }
}
