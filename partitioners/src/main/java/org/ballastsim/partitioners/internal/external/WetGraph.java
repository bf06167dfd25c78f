package org.ballastsim.partitioners.internal.external;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.balance.Weights;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Mesh;

/** A domain's wet cells and the links between them, with weights in the whole numbers that METIS and Scotch take. */
public final class WetGraph {
    /** The largest sum of weights. METIS and Scotch add them up in 32 bits, and multiply them by their tolerance. */
    private static final double LARGEST_TOTAL = 1e9;

    private static final int BYTES_A_CELL = 120;

    private final int[] cells;
    private final Mesh links;
    private final List<double[]> weights;
    private final double linkScale;

    public WetGraph(PartitionRequest request) {
        Domain domain = request.domain();
        Weights.requireRoom(domain, BYTES_A_CELL);
        cells = domain.wetCells();
        var from = new IntArrayList();
        var to = new IntArrayList();
        var strengths = new DoubleArrayList();
        // A ring of two cells has two links between them, and METIS takes only one.
        var seen = new Long2IntOpenHashMap();
        boolean repeats = domain.topology() instanceof Grid grid
                && IntStream.range(0, Grid.AXES).anyMatch(axis -> grid.boundary(axis) != Boundary.CLOSED);
        domain.topology().forEachLink((a, b, weight) -> {
            if (domain.isWet(a) && domain.isWet(b)) {
                int link = repeats && isOnEdge((Grid) domain.topology(), a) && isOnEdge((Grid) domain.topology(), b)
                        ? seen.computeIfAbsent(
                                (long) Math.min(a, b) << Integer.SIZE | Math.max(a, b), key -> from.size())
                        : from.size();
                if (link == from.size()) {
                    from.add(Arrays.binarySearch(cells, a));
                    to.add(Arrays.binarySearch(cells, b));
                    strengths.add(0);
                }
                strengths.set(link, strengths.getDouble(link) + weight);
            }
        });
        links = new Mesh(cells.length, from.toIntArray(), to.toIntArray(), strengths.toDoubleArray());
        linkScale = scale(strengths.toDoubleArray());
        weights = Weights.of(request, Groups.singles(cells)).kinds().stream()
                .map(kind -> {
                    double scale = scale(kind);
                    return Arrays.stream(kind)
                            .map(weight -> Math.rint(weight * scale))
                            .toArray();
                })
                .toList();
    }

    private static boolean isOnEdge(Grid grid, int cell) {
        return IntStream.range(0, Grid.AXES)
                .anyMatch(axis -> grid.boundary(axis) != Boundary.CLOSED
                        && (grid.index(cell, axis) == 0 || grid.index(cell, axis) >= grid.size(axis) - 2));
    }

    /** Whole numbers that fit stay as they are. Others get a mean of 1,000, or as much of that as fits. */
    private static double scale(double[] weights) {
        double total = Arrays.stream(weights).sum();
        boolean whole = Arrays.stream(weights).allMatch(weight -> weight == Math.rint(weight));
        return whole && total <= LARGEST_TOTAL / 2 ? 1 : Math.min(LARGEST_TOTAL / 2, 1000.0 * weights.length) / total;
    }

    int kindsOfWeight() {
        return weights.size();
    }

    /** The cell of each vertex. */
    int[] cells() {
        return cells;
    }

    public long arcs() {
        return IntStream.range(0, cells.length).mapToLong(links::degree).sum();
    }

    private long strength(int vertex, int n) {
        return Math.max(1, Math.round(links.weight(vertex, n) * linkScale));
    }

    /** In the form of section 4.1.1 of the METIS 5 manual. */
    public void writeMetis(PrintWriter out) {
        boolean weighted = IntStream.range(0, cells.length)
                .anyMatch(vertex -> IntStream.range(0, links.degree(vertex)).anyMatch(n -> strength(vertex, n) != 1));
        out.print(cells.length + " " + arcs() / 2 + (weighted ? " 011 " : " 010 ") + weights.size() + "\n");
        for (int vertex = 0; vertex < cells.length; vertex++) {
            var line = new StringJoiner(" ", "", "\n");
            for (double[] kind : weights) {
                line.add(Long.toString((long) kind[vertex]));
            }
            for (int n = 0; n < links.degree(vertex); n++) {
                line.add((links.neighbour(vertex, n) + 1) + (weighted ? " " + strength(vertex, n) : ""));
            }
            out.print(line);
        }
    }

    /** As a Scotch source graph, with vertices from 0 and both kinds of weight. */
    void writeScotch(PrintWriter out) {
        out.print("0\n" + cells.length + " " + arcs() + "\n0 011\n");
        for (int vertex = 0; vertex < cells.length; vertex++) {
            var line = new StringBuilder((long) weights.get(0)[vertex] + " " + links.degree(vertex));
            for (int n = 0; n < links.degree(vertex); n++) {
                line.append(' ').append(strength(vertex, n)).append(' ').append(links.neighbour(vertex, n));
            }
            out.print(line.append('\n'));
        }
    }
}
