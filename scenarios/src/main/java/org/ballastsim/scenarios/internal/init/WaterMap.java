package org.ballastsim.scenarios.internal.init;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** Draws a domain's water in a few lines of text, with the north at the top. */
final class WaterMap {
    private static final int WIDEST = 64;
    private static final int HIGHEST = 16;

    private WaterMap() {}

    /** A grid with no land gets no map, and nor does a graph whose cells have no places. */
    static List<String> of(Domain domain, Scope scope) {
        if (domain.topology() instanceof Grid && domain.wetCount() == domain.cells()) {
            return List.of();
        }
        if (domain.topology() instanceof Grid grid) {
            int columns = Math.min(WIDEST, grid.size(0));
            int rows = Math.min(HIGHEST, grid.size(1));
            return draw(domain, columns, rows, cell -> (int) ((long) grid.index(cell, 0) * columns / grid.size(0)
                    + columns * ((long) grid.index(cell, 1) * rows / grid.size(1))));
        }
        List<String> axes = scope.defines("longitude") ? List.of("longitude", "latitude") : List.of("x", "y");
        if (!axes.stream().allMatch(scope::defines)) {
            return List.of();
        }
        // A mesh has no cell on land, so each character has to cover several cells for the sea to show no holes.
        int rows = (int) Math.max(1, Math.min(HIGHEST, Math.sqrt(domain.cells() / 32.0)));
        int columns = rows * WIDEST / HIGHEST;
        int[] x = bins(axes.get(0), columns, domain, scope);
        int[] y = bins(axes.get(1), rows, domain, scope);
        return draw(domain, columns, rows, cell -> x[cell] + columns * y[cell]);
    }

    private static int[] bins(String field, int count, Domain domain, Scope scope) {
        Setting name = MaskFile.field(field, Map.of()).require("file");
        double[] values = scope.formula(name, Quantity.ANY)
                .values(0, IntStream.range(0, domain.cells()).toArray());
        DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
        return Arrays.stream(values)
                .mapToInt(value -> Math.min(
                        count - 1, (int) (count * (value - range.getMin()) / (range.getMax() - range.getMin()))))
                .toArray();
    }

    private static List<String> draw(Domain domain, int columns, int rows, IntUnaryOperator placeOfCell) {
        int[] lead = new int[columns * rows];
        IntStream.range(0, domain.cells())
                .forEach(cell -> lead[placeOfCell.applyAsInt(cell)] += domain.isWet(cell) ? 1 : -1);
        return IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToObj(column -> lead[(rows - 1 - row) * columns + column] > 0 ? "~" : "#")
                        .collect(Collectors.joining("", "  ", "")))
                .toList();
    }
}
