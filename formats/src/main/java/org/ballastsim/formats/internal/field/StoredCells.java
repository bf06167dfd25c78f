package org.ballastsim.formats.internal.field;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.limit.Limits;

/**
 * How a file's cells lie against the grid's: it may have ghost cells round them, may be finer, and may run fastest
 * along y.
 *
 * @param trim the cells to leave out in the west, the east, the south and the north
 * @param stride after that, the last of each so many cells is taken along both axes
 */
record StoredCells(List<Integer> trim, int stride, boolean transposed) {
    static final List<String> KEYS = List.of("trim", "stride", "transpose");
    private static final StoredCells AS_THE_GRID = new StoredCells(List.of(0, 0, 0, 0), 1, false);

    static StoredCells of(Setting field) {
        Setting given = field.getOr("trim", "0");
        List<Setting> sides = given.isList() ? given.items() : Collections.nCopies(4, given);
        if (sides.size() != 4 || !sides.stream().allMatch(side -> side.text().matches("\\d{1,3}"))) {
            throw given.error(
                    "expected a number of cells, or one each for west, east, south and north, as in [1, 1, 0, 1]");
        }
        Setting stride = field.getOr("stride", "1");
        if (!stride.text().matches("[1-9]\\d?")) {
            throw stride.error("expected a whole number from 1 to 99");
        }
        return new StoredCells(
                sides.stream().map(side -> Integer.parseInt(side.text())).toList(),
                Integer.parseInt(stride.text()),
                field.getOr("transpose", "false").isTrue());
    }

    /** The grid as the file holds it. */
    Topology stored(Topology topology, Setting field) {
        if (equals(AS_THE_GRID)) {
            return topology;
        } else if (!(topology instanceof Grid grid) || grid.size(2) > 1) {
            throw field.error("trim, stride and transpose are for a grid of two dimensions");
        } else {
            double wide = (double) stride * grid.size(0) + trim.get(0) + trim.get(1);
            double high = (double) stride * grid.size(1) + trim.get(2) + trim.get(3);
            Limits.cells(wide * high, field.place());
            int nx = (int) wide;
            int ny = (int) high;
            return new Grid(transposed ? new int[] {ny, nx} : new int[] {nx, ny});
        }
    }

    /** The grid's sizes, given the file's. */
    int[] shape(int[] stored) {
        return stored.length != 2
                ? stored
                : new int[] {
                    Math.max(0, stored[transposed ? 1 : 0] - trim.get(0) - trim.get(1)) / stride,
                    Math.max(0, stored[transposed ? 0 : 1] - trim.get(2) - trim.get(3)) / stride
                };
    }

    /** The values of the grid's cells, given those of the file's. */
    double[] pick(double[] values, Topology stored, Topology topology) {
        if (equals(AS_THE_GRID)) {
            return values;
        }
        var grid = (Grid) topology;
        int row = ((Grid) stored).size(0);
        double[] picked = new double[grid.cells()];
        Arrays.setAll(picked, cell -> {
            int i = stride * (grid.index(cell, 0) + 1) - 1 + trim.get(0);
            int j = stride * (grid.index(cell, 1) + 1) - 1 + trim.get(2);
            return values[transposed ? i * row + j : j * row + i];
        });
        return picked;
    }
}
