package org.ballastsim.patterns.internal;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Heap;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.schedule.Dependence;
import org.ballastsim.simulator.schedule.Exchange;
import org.ballastsim.simulator.schedule.Part;

/**
 * A running sum: MPI's over the ranks, or one along the rows or columns of a grid. In the latter, each rank sends the
 * sums of its parts of the lines straight to the ranks further along them.
 */
final class ScanPhase implements Collective {
    private static final CollectivePhase OVER_RANKS =
            CollectivePhase.of("scan", "", Dependence.Kind.EVERYONE, Algorithms.RECURSIVE_DOUBLING);

    @Override
    public String name() {
        return OVER_RANKS.name();
    }

    @Override
    public String description() {
        return "a running sum over the ranks, or along the rows or columns of a grid";
    }

    @Override
    public List<String> keys() {
        return List.of("bytes", "algorithm", "along");
    }

    @Override
    public List<String> algorithms() {
        return OVER_RANKS.algorithms();
    }

    @Override
    public List<Part> expand(PhaseRequest request) {
        Optional<Setting> along = request.options().find("along");
        if (along.isEmpty()) {
            return OVER_RANKS.expand(request);
        }
        if (request.options().find("algorithm").isPresent()) {
            throw along.get().error("a scan along lines has no algorithm to choose; leave out one of the two keys");
        }
        if (!(request.domain().topology() instanceof Grid grid)) {
            throw along.get().error("a graph has no rows or columns to scan along");
        }
        int axis = List.of("x", "rows").contains(along.get().oneOf("direction", List.of("x", "y", "rows", "columns")))
                ? 0
                : 1;
        double bytes = request.scope().amount(request.options().getOr("bytes", "8"), Quantity.SIZE);
        var from = new IntArrayList();
        var to = new IntArrayList();
        var sizes = new DoubleArrayList();
        lines(grid, axis, request.partition()).forEach((ranks, count) -> {
            Heap.require(
                    16.0 * ranks.size() * ranks.size(), () -> "a scan along " + Wording.count(ranks.size(), "rank"));
            for (int later = 1; later < ranks.size(); later++) {
                for (int earlier = 0; earlier < later; earlier++) {
                    from.add((int) ranks.get(earlier));
                    to.add((int) ranks.get(later));
                    sizes.add(count * bytes);
                }
            }
        });
        return new Exchange(request.partition().ranks(), from.toIntArray(), to.toIntArray(), sizes.toDoubleArray(), 1)
                .steps(request.label());
    }

    /** For each order in which a line meets the ranks, how many lines do so. */
    private static Map<List<Integer>, Integer> lines(Grid grid, int axis, Partition partition) {
        Map<List<Integer>, Integer> lines = new LinkedHashMap<>();
        int stride = axis == 0 ? 1 : grid.size(0);
        IntStream.range(0, grid.cells())
                .filter(cell -> grid.index(cell, axis) == 0)
                .forEach(first -> lines.merge(
                        IntStream.range(0, grid.size(axis))
                                .map(n -> partition.rankOf(first + n * stride))
                                .filter(rank -> rank != Partition.UNOWNED)
                                .distinct()
                                .boxed()
                                .toList(),
                        1,
                        Integer::sum));
        return lines;
    }
}
