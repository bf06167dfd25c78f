package org.ballastsim.patterns.internal.phase;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;

/**
 * A running sum: MPI's over the ranks, or one along the rows or columns of a grid. In the latter, each rank sends the
 * sums of its parts of the lines straight to the ranks further along them.
 */
public final class ScanPhase extends NamedPlugin implements CollectiveType {
    private static final CollectivePhase OVER_RANKS =
            CollectivePhase.of("scan", "", Dependence.Kind.EVERYONE, Algorithms.RECURSIVE_DOUBLING);

    ScanPhase() {
        super(
                "scan",
                "a running sum over the ranks, or along the rows or columns of a grid",
                "bytes",
                "algorithm",
                "along",
                "levels");
    }

    @Override
    public List<String> algorithms() {
        return OVER_RANKS.algorithms();
    }

    @Override
    public List<Part> parts(BuiltInRequest request) {
        Optional<Setting> along = request.options().find("along");
        if (along.isEmpty()) {
            request.options().find("levels").ifPresent(levels -> {
                throw levels.error("only a scan along lines has levels; add along, or multiply bytes");
            });
            return OVER_RANKS.parts(request);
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
        Payload payload = Payload.of(request);
        return Part.perStep(payload.levels().variesWithStep(), step -> {
            double[] bytes = payload.bytes(
                    step, Groups.by(IntStream.range(0, grid.cells()).toArray(), grid.cells()));
            return exchange(
                            lines(grid, axis, request.partition(), bytes),
                            request.partition().ranks())
                    .steps(request.label());
        });
    }

    private static Exchange exchange(Map<List<Integer>, double[]> lines, int allRanks) {
        var from = new IntArrayList();
        var to = new IntArrayList();
        var sizes = new DoubleArrayList();
        lines.forEach((ranks, bytes) -> {
            Heap.require(
                    16.0 * ranks.size() * ranks.size(), () -> "a scan along " + Wording.count(ranks.size(), "rank"));
            for (int later = 1; later < ranks.size(); later++) {
                for (int earlier = 0; earlier < later; earlier++) {
                    from.add((int) ranks.get(earlier));
                    to.add((int) ranks.get(later));
                    sizes.add(bytes[earlier]);
                }
            }
        });
        return new Exchange(allRanks, from.toIntArray(), to.toIntArray(), sizes.toDoubleArray(), 1);
    }

    /**
     * For each order in which lines meet the ranks, the bytes of each rank's sums: on each line, its largest cell's.
     */
    private static Map<List<Integer>, double[]> lines(Grid grid, int axis, Partition partition, double[] bytes) {
        Map<List<Integer>, double[]> lines = new LinkedHashMap<>();
        int stride = axis == 0 ? 1 : grid.size(0);
        IntStream.range(0, grid.cells())
                .filter(cell -> grid.index(cell, axis) == 0)
                .forEach(first -> {
                    Map<Integer, Double> largest = new LinkedHashMap<>();
                    IntStream.range(0, grid.size(axis))
                            .map(n -> first + n * stride)
                            .filter(cell -> partition.rankOf(cell) != Partition.UNOWNED)
                            .forEach(cell -> largest.merge(partition.rankOf(cell), bytes[cell], Math::max));
                    List<Double> sizes = List.copyOf(largest.values());
                    double[] sums =
                            lines.computeIfAbsent(List.copyOf(largest.keySet()), ranks -> new double[ranks.size()]);
                    Arrays.setAll(sums, n -> sums[n] + sizes.get(n));
                });
        return lines;
    }
}
