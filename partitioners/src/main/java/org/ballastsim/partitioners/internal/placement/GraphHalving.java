package org.ballastsim.partitioners.internal.placement;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHeapIndirectPriorityQueue;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Mesh;

/**
 * Cuts some ranks into two sides of exact sizes, severing little: regions are grown from several seeds, and each is
 * refined by the passes of Fiduccia and Mattheyses. JGraphT has no balanced partitioning.
 */
final class GraphHalving {
    /** A pass of refinement goes on for so many moves beyond its best, to get out of a local minimum. */
    private static final int PATIENCE = 400;

    private final Mesh graph;
    private final int wanted;
    private final boolean[] left;
    private final double[] gains;

    private GraphHalving(Mesh graph, int wanted) {
        this.graph = graph;
        this.wanted = wanted;
        left = new boolean[graph.cells()];
        gains = new double[graph.cells()];
    }

    /** For each vertex, whether it is among the {@code wanted} on the left. */
    static boolean[] best(Mesh graph, int wanted, int tries, SplittableRandom random) {
        GraphHalving best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int attempt = 0; attempt < tries; attempt++) {
            var halving = new GraphHalving(graph, wanted);
            halving.grow(random.nextInt(graph.cells()), attempt % 2 == 0);
            double severed = halving.refine();
            if (severed < least) {
                least = severed;
                best = halving;
            }
        }
        return Objects.requireNonNull(best).left;
    }

    /** The left side is what lies nearer to one of two vertices: a seed or the furthest from it, and another. */
    private void grow(int seed, boolean fromRim) {
        int[] near = hops(seed);
        int far = IntStream.range(0, near.length)
                .boxed()
                .max(Comparator.comparingInt(vertex -> near[vertex]))
                .orElseThrow();
        int[] one = fromRim ? hops(far) : near;
        int[] other = fromRim ? near : hops(graph.degree(seed) > 0 ? graph.neighbour(seed, 0) : far);
        IntStream.range(0, near.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(vertex -> one[vertex] - other[vertex])
                        .thenComparingInt(vertex -> one[vertex]))
                .limit(wanted)
                .forEach(vertex -> left[vertex] = true);
    }

    /** Each vertex's hops from one, along the strong links only, since a collective's weak ones make all ranks near. */
    private int[] hops(int start) {
        int[] hops = new int[left.length];
        Arrays.fill(hops, left.length);
        hops[start] = 0;
        var queue = IntArrayList.of(start);
        for (int head = 0; head < queue.size(); head++) {
            int vertex = queue.getInt(head);
            double strongest = IntStream.range(0, graph.degree(vertex))
                    .mapToDouble(n -> graph.weight(vertex, n))
                    .max()
                    .orElse(0);
            for (int n = 0; n < graph.degree(vertex); n++) {
                if (hops[graph.neighbour(vertex, n)] == left.length && graph.weight(vertex, n) > 0.3 * strongest) {
                    hops[graph.neighbour(vertex, n)] = hops[vertex] + 1;
                    queue.add(graph.neighbour(vertex, n));
                }
            }
        }
        return hops;
    }

    private double refine() {
        double[] severed = {0};
        graph.forEachLink((a, b, weight) -> severed[0] += left[a] == left[b] ? 0 : weight);
        for (double gain = pass(); gain > 0; gain = pass()) {
            severed[0] -= gain;
        }
        return severed[0];
    }

    /** Moves vertices from the two sides in turn, and goes back to where that had gained most. */
    private double pass() {
        Arrays.fill(gains, 0);
        graph.forEachLink((a, b, weight) -> {
            gains[a] += left[a] == left[b] ? -weight : weight;
            gains[b] += left[a] == left[b] ? -weight : weight;
        });
        int[] vertices = IntStream.range(0, left.length).toArray();
        // Of equal gains the one that changed last comes first, so that a whole row goes over in one pass.
        int[] changed = new int[left.length];
        List<IntHeapIndirectPriorityQueue> queues = Stream.generate(() -> new IntHeapIndirectPriorityQueue(
                        vertices,
                        (a, b) -> Math.abs(gains[a] - gains[b]) > 1e-13
                                ? Double.compare(gains[b], gains[a])
                                : changed[b] - changed[a]))
                .limit(2)
                .toList();
        Arrays.stream(vertices)
                .forEach(vertex -> queues.get(left[vertex] ? 1 : 0).enqueue(vertex));
        var moved = new IntArrayList();
        double gained = 0;
        double most = 0;
        int kept = 0;
        while (moved.size() < kept + PATIENCE && !queues.get(moved.size() % 2).isEmpty()) {
            int vertex = queues.get(moved.size() % 2).dequeue();
            gained += gains[vertex];
            left[vertex] = !left[vertex];
            moved.add(vertex);
            for (int n = 0; n < graph.degree(vertex); n++) {
                int other = graph.neighbour(vertex, n);
                if (queues.get(left[other] ? 1 : 0).contains(other)) {
                    gains[other] += (left[other] == left[vertex] ? -2 : 2) * graph.weight(vertex, n);
                    changed[other] = moved.size();
                    queues.get(left[other] ? 1 : 0).changed(other);
                }
            }
            if (moved.size() % 2 == 0 && gained > most + 1e-12) {
                most = gained;
                kept = moved.size();
            }
        }
        moved.intStream().skip(kept).forEach(vertex -> left[vertex] = !left[vertex]);
        return most;
    }
}
