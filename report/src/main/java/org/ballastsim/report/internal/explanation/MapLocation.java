package org.ballastsim.report.internal.explanation;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.analysis.Cause;

/** Says where on the map some ranks lie. */
final class MapLocation {
    private static final int MOST_PLACES = 2;

    private final Domain domain;
    private final Partition partition;
    private final Extent whole;

    /** The box round some cells, and how much it matters. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
    private record Extent(double[] low, double[] high, double weight) {

        Extent with(Extent other) {
            return new Extent(
                    IntStream.range(0, low.length)
                            .mapToDouble(a -> Math.min(low[a], other.low[a]))
                            .toArray(),
                    IntStream.range(0, low.length)
                            .mapToDouble(a -> Math.max(high[a], other.high[a]))
                            .toArray(),
                    weight + other.weight);
        }
    }

    MapLocation(Domain domain, Partition partition) {
        this.domain = domain;
        this.partition = partition;
        whole = extent(IntStream.range(0, domain.cells()), 0);
    }

    /** Such as "in the north (i 0-359, j 157-179)". Empty if the cells have no places, or the ranks no cells. */
    Optional<String> of(List<Cause> causes) {
        if (domain.axes() == 0) {
            return Optional.empty();
        }
        List<Extent> boxes = causes.stream()
                .filter(cause -> partition.rankPatches().size(cause.rank()) > 0)
                .map(cause -> extent(cellsOf(cause.rank()), cause.total()))
                .toList();
        List<Extent> bands = merged(boxes, Math.min(1, domain.axes() - 1));
        if (bands.size() > MOST_PLACES) {
            return Optional.of("in " + bands.size() + " places, most " + describe(bands.get(0)));
        }
        return bands.stream().map(this::describe).reduce((first, second) -> first + " and " + second);
    }

    private IntStream cellsOf(int rank) {
        Groups patches = partition.rankPatches();
        Groups cells = partition.patchCells();
        return IntStream.range(patches.start(rank), patches.end(rank))
                .map(patches::member)
                .flatMap(patch -> IntStream.range(cells.start(patch), cells.end(patch)))
                .map(cells::member);
    }

    private Extent extent(IntStream cells, double weight) {
        double[] low = new double[domain.axes()];
        double[] high = new double[domain.axes()];
        Arrays.fill(low, Double.POSITIVE_INFINITY);
        Arrays.fill(high, Double.NEGATIVE_INFINITY);
        cells.forEach(cell -> {
            for (int axis = 0; axis < low.length; axis++) {
                low[axis] = Math.min(low[axis], domain.coordinate(cell, axis));
                high[axis] = Math.max(high[axis], domain.coordinate(cell, axis));
            }
        });
        return new Extent(low, high, weight);
    }

    /** Joins the boxes that are within a tenth of the map of each other along an axis; the weightiest comes first. */
    private List<Extent> merged(List<Extent> boxes, int axis) {
        double gap = Math.max(domain.hasCoordinates() ? 0 : 1, (whole.high[axis] - whole.low[axis]) / 10);
        Deque<Extent> bands = new ArrayDeque<>();
        for (Extent box : boxes.stream()
                .sorted(Comparator.comparingDouble(b -> b.low[axis]))
                .toList()) {
            boolean near = !bands.isEmpty() && box.low[axis] <= bands.getLast().high[axis] + gap;
            bands.add(near ? bands.removeLast().with(box) : box);
        }
        return bands.stream()
                .sorted(Comparator.comparingDouble(band -> -band.weight))
                .toList();
    }

    private String describe(Extent box) {
        if (IntStream.range(0, domain.axes())
                .allMatch(axis -> box.high[axis] - box.low[axis] >= 0.9 * (whole.high[axis] - whole.low[axis]))) {
            return "across the whole map";
        }
        var ranges = new StringJoiner(", ");
        for (int axis = 0; axis < domain.axes(); axis++) {
            String low = Figures.brief(box.low[axis]);
            String high = Figures.brief(box.high[axis]);
            if (whole.low[axis] < whole.high[axis]) {
                ranges.add((domain.hasCoordinates() ? "xyz" : "ijk").charAt(axis) + " "
                        + (low.equals(high) ? low : low + (domain.hasCoordinates() ? " to " : "-") + high));
            }
        }
        String compass = Stream.of(side(box, 1, "south", "north"), side(box, 0, "west", "east"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("-"));
        // Three coordinates are usually points on a sphere, where y is not north.
        boolean onSphere = domain.hasCoordinates() && domain.axes() == Grid.AXES;
        return compass.isEmpty() || onSphere ? "at " + ranges : "in the " + compass + " (" + ranges + ")";
    }

    /** A box has a side if it stays in one half of the map. */
    private Optional<String> side(Extent box, int axis, String lowSide, String highSide) {
        if (axis >= domain.axes()) {
            return Optional.empty();
        }
        double middle = (whole.low[axis] + whole.high[axis]) / 2;
        if (box.high[axis] < middle) {
            return Optional.of(lowSide);
        }
        return box.low[axis] > middle ? Optional.of(highSide) : Optional.empty();
    }
}
