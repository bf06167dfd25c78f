package org.ballastsim.simulator.domain;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.jgrapht.Graph;

/** Cells joined by weighted, undirected links: an unstructured mesh, or any graph. */
public final class Mesh implements Topology {
    private final int[] first;
    private final int[] neighbours;
    private final double[] weights;

    /** Link n joins {@code from[n]} and {@code to[n]}. Give each link once. */
    public Mesh(int cells, int[] from, int[] to, double[] linkWeights) {
        first = new int[cells + 1];
        for (int link = 0; link < from.length; link++) {
            first[from[link] + 1]++;
            first[to[link] + 1]++;
        }
        for (int cell = 0; cell < cells; cell++) {
            first[cell + 1] += first[cell];
        }
        neighbours = new int[first[cells]];
        weights = new double[first[cells]];
        int[] next = first.clone();
        for (int link = 0; link < from.length; link++) {
            put(next[from[link]]++, to[link], linkWeights[link]);
            put(next[to[link]]++, from[link], linkWeights[link]);
        }
    }

    private void put(int slot, int neighbour, double weight) {
        neighbours[slot] = neighbour;
        weights[slot] = weight;
    }

    /**
     * The mesh whose cells are a graph's vertices, in the order of its vertex set.
     *
     * <p>Parallel edges add up and loops are dropped. Links carry data both ways, so in a directed graph a pair of
     * opposite edges is one link, with the larger of their weights.
     */
    public static <V, E> Mesh of(Graph<V, E> graph) {
        Map<V, Integer> cellOf = new HashMap<>();
        graph.vertexSet().forEach(vertex -> cellOf.put(vertex, cellOf.size()));
        boolean directed = graph.getType().isDirected();
        var arcs = new Long2DoubleOpenHashMap();
        for (E edge : graph.edgeSet()) {
            V source = graph.getEdgeSource(edge);
            V target = graph.getEdgeTarget(edge);
            double weight = graph.getEdgeWeight(edge);
            if (!Double.isFinite(weight) || weight < 0) {
                throw new BadInputException("the link from " + Wording.quote(source.toString()) + " to "
                        + Wording.quote(target.toString()) + " has the weight " + Wording.number(weight)
                        + ", but weights must be finite and 0 or more");
            }
            int a = Objects.requireNonNull(cellOf.get(source));
            int b = Objects.requireNonNull(cellOf.get(target));
            arcs.addTo(directed ? pair(a, b) : pair(Math.min(a, b), Math.max(a, b)), weight);
        }
        return fromArcs(cellOf.size(), arcs);
    }

    private static Mesh fromArcs(int cells, Long2DoubleOpenHashMap arcs) {
        var from = new IntArrayList();
        var to = new IntArrayList();
        var weights = new DoubleArrayList();
        long[] sorted = arcs.keySet().toLongArray();
        Arrays.sort(sorted);
        for (long arc : sorted) {
            int a = (int) (arc >> 32);
            int b = (int) arc;
            if (a < b || !arcs.containsKey(pair(b, a))) {
                from.add(a);
                to.add(b);
                weights.add(Math.max(arcs.get(arc), arcs.get(pair(b, a))));
            }
        }
        return new Mesh(cells, from.toIntArray(), to.toIntArray(), weights.toDoubleArray());
    }

    private static long pair(int a, int b) {
        return (long) a << 32 | b;
    }

    @Override
    public int cells() {
        return first.length - 1;
    }

    public int degree(int cell) {
        return first[cell + 1] - first[cell];
    }

    /** The cell at the other end of a cell's n-th link. */
    public int neighbour(int cell, int n) {
        return neighbours[first[cell] + n];
    }

    /** The weight of a cell's n-th link. */
    public double weight(int cell, int n) {
        return weights[first[cell] + n];
    }

    @Override
    public void forEachLink(LinkVisitor visitor) {
        for (int cell = 0; cell < cells(); cell++) {
            for (int slot = first[cell]; slot < first[cell + 1]; slot++) {
                if (neighbours[slot] > cell) {
                    visitor.link(cell, neighbours[slot], weights[slot]);
                }
            }
        }
    }

    @Override
    public String describe(int cell) {
        return "cell " + cell;
    }
}
