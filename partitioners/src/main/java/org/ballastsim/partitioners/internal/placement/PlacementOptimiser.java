package org.ballastsim.partitioners.internal.placement;

import it.unimi.dsi.fastutil.longs.Long2DoubleLinkedOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.internal.machine.Fabric;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Placement;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** Puts ranks that talk much on one node, and nodes that do on near places in the network. */
public final class PlacementOptimiser {
    private final Mesh graph;
    private final int size;
    private final SplittableRandom random = new SplittableRandom(1);

    private PlacementOptimiser(Mesh graph, int size) {
        this.graph = graph;
        this.size = size;
    }

    /** Finds a placement for a schedule. Every node but the last is full, as launchers require. */
    public static Placement place(Schedule schedule, Machine machine) {
        int size = machine.ranksPerNode();
        var optimiser = new PlacementOptimiser(RankAffinity.of(schedule, machine), size);
        int[] all = IntStream.range(0, schedule.ranks()).toArray();
        int[] nodes = Stream.of(true, false)
                .map(evenly -> {
                    int[] found = new int[all.length];
                    optimiser.divide(optimiser.graph, all, 0, evenly, found);
                    return found;
                })
                .flatMap(found ->
                        Stream.of(found, optimiser.swap(optimiser.graph, found, (a, b) -> a == b ? 0 : 1, all.length)))
                .min(Comparator.comparingDouble(found -> cost(optimiser.graph, found, (a, b) -> a == b ? 0 : 1)))
                .orElseThrow();
        return Placement.of(
                size,
                machine.wiring().fabric() instanceof Fabric.Flat
                        ? nodes
                        : optimiser.arrange(nodes, machine.wiring().fabric()));
    }

    private static double cost(Mesh links, int[] places, IntBinaryOperator distance) {
        double[] sum = {0};
        links.forEachLink((a, b, weight) -> sum[0] += weight * distance.applyAsInt(places[a], places[b]));
        return sum[0];
    }

    /** Halves the nodes {@code evenly}, or else by their least factor, which cuts 5 x 5 tiles along a line. */
    private void divide(Mesh part, int[] ranks, int firstNode, boolean evenly, int[] nodeOf) {
        int nodes = (ranks.length - 1) / size + 1;
        if (nodes == 1) {
            Arrays.stream(ranks).forEach(rank -> nodeOf[rank] = firstNode);
            return;
        }
        int factor = evenly
                ? nodes
                : IntStream.rangeClosed(2, nodes)
                        .filter(n -> nodes % n == 0)
                        .findFirst()
                        .orElseThrow();
        int before = factor / 2 * (nodes / factor);
        boolean[] left =
                GraphHalving.best(part, before * size, Math.max(4, Math.min(32, 200_000 / graph.cells())), random);
        for (boolean side : List.of(true, false)) {
            int[] kept = IntStream.range(0, ranks.length)
                    .filter(vertex -> left[vertex] == side)
                    .toArray();
            int[] image = new int[ranks.length];
            Arrays.fill(image, -1);
            IntStream.range(0, kept.length).forEach(n -> image[kept[n]] = n);
            divide(
                    mapped(part, image, kept.length),
                    Arrays.stream(kept).map(vertex -> ranks[vertex]).toArray(),
                    firstNode + (side ? 0 : before),
                    evenly,
                    nodeOf);
        }
    }

    /** The links between different images. A vertex whose image is -1 is left out. */
    private static Mesh mapped(Mesh links, int[] image, int count) {
        var weights = new Long2DoubleLinkedOpenHashMap();
        links.forEachLink((a, b, weight) -> {
            if (image[a] != image[b] && Math.min(image[a], image[b]) >= 0) {
                weights.addTo(RankAffinity.pair(image[a], image[b]), weight);
            }
        });
        return RankAffinity.graph(count, weights.keySet().toLongArray(), weights);
    }

    /**
     * Renumbers the nodes so that those which talk most are few hops apart. A last node that is not full stays last.
     */
    private int[] arrange(int[] nodeOf, Fabric fabric) {
        int nodes = (nodeOf.length - 1) / size + 1;
        Mesh links = mapped(graph, nodeOf, nodes);
        int[] given = IntStream.range(0, nodes).toArray();
        int[] places = Stream.of(given, swap(links, given, fabric::hops, nodeOf.length / size))
                .min(Comparator.comparingDouble(found -> cost(links, found, fabric::hops)))
                .orElseThrow();
        return Arrays.stream(nodeOf).map(node -> places[node]).toArray();
    }

    /** Anneals by swapping the places of two of the first {@code movable} vertices. */
    private int[] swap(Mesh links, int[] start, IntBinaryOperator distance, int movable) {
        int[] places = start.clone();
        var weights = new DoubleSummaryStatistics();
        links.forEachLink((a, b, weight) -> weights.accept(weight));
        int moves = weights.getCount() == 0 || movable < 2
                ? 0
                : (int) Math.min(1e8 * movable / 8 / weights.getCount(), 4000.0 * movable);
        for (int move = 0; move < moves; move++) {
            int a = random.nextInt(movable);
            int b = random.nextInt(8) == 0 ? random.nextInt(movable) : near(links, a);
            if (b < movable && places[a] != places[b]) {
                double change = pull(links, places, a, b, distance) + pull(links, places, b, a, distance);
                if (change
                        < -0.3
                                * weights.getSum()
                                / movable
                                * (1 - (double) move / moves)
                                * Math.log(1 - random.nextDouble())) {
                    int place = places[a];
                    places[a] = places[b];
                    places[b] = place;
                }
            }
        }
        return places;
    }

    private int near(Mesh links, int start) {
        int vertex = start;
        for (int hops = 1 + random.nextInt(5); hops > 0 && links.degree(vertex) > 0; hops--) {
            vertex = links.neighbour(vertex, random.nextInt(links.degree(vertex)));
        }
        return vertex;
    }

    /** What the links of one vertex would cost more in the place of another. */
    private static double pull(Mesh links, int[] places, int vertex, int other, IntBinaryOperator distance) {
        double change = 0;
        for (int n = 0; n < links.degree(vertex); n++) {
            int end = links.neighbour(vertex, n);
            change += end == other
                    ? 0
                    : links.weight(vertex, n)
                            * (distance.applyAsInt(places[other], places[end])
                                    - distance.applyAsInt(places[vertex], places[end]));
        }
        return change;
    }
}
