package org.ballastsim.formats.internal.field;

import java.util.List;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/** Checks that the rows of a text file are the rows of the grid, or else one column or one row for all cells. */
public final class RowShape {
    private final Topology topology;
    private int width;

    public RowShape(Topology topology) {
        this.topology = topology;
    }

    /** Where there are no rows to keep, as on a graph, the numbers may be wrapped in any way. */
    public void check(int length, Place row) {
        if (!(topology instanceof Grid grid) || grid.size(0) == grid.cells()) {
            return;
        }
        String found = "this row has " + Wording.count(length, "number");
        if (width == 0 && !List.of(1, grid.size(0), grid.cells()).contains(length)) {
            throw new BadInputException(
                    row,
                    found + ", but a row of the " + grid + " grid has " + grid.size(0) + "; "
                            + (length == grid.size(1)
                                    ? "are x and y swapped?"
                                    : "give one row for each j, or one number a line"));
        }
        if (width > 0 && length != width) {
            throw new BadInputException(
                    row,
                    found + ", but the first has " + width
                            + "; make all rows as long, and write decimals with a point");
        }
        width = length;
    }
}
