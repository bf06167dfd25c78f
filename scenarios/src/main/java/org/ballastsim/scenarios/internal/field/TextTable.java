package org.ballastsim.scenarios.internal.field;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.scenarios.internal.text.NumberRows;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Place;
import org.ballastsim.simulator.internal.Wording;

/** Numbers in text: the rows of a grid from j = 0, or all in one row or one column. */
final class TextTable implements FieldFormat {
    @Override
    public String name() {
        return "text";
    }

    @Override
    public String description() {
        return "a table of numbers whose first row is j = 0 (the default)";
    }

    @Override
    public List<String> keys() {
        return List.of();
    }

    @Override
    public double[] read(InputFile file, Topology topology, OptionalInt record) {
        var rows = new Rows(topology);
        int title = NumberRows.read(file, rows::add);
        if (rows.values.size() < topology.cells()) {
            throw file.line(0)
                    .error("the file has " + Wording.count(rows.values.size(), "number") + ", but "
                            + FieldFiles.size(topology) + "; give one for each, land included"
                            + (title > 0 ? " (line " + title + " was taken for a title)" : ""));
        }
        return rows.values.elements();
    }

    private static final class Rows {
        final DoubleArrayList values;
        private final Topology topology;
        private int width;

        Rows(Topology topology) {
            this.topology = topology;
            values = new DoubleArrayList(topology.cells());
        }

        void add(double[] row, Place place) {
            if (width == 0) {
                width = row.length;
                checkFirst(place);
            }
            // Only where there are no rows to keep may a list be wrapped, and so end in a short line.
            if (hasRows() ? row.length != width : row.length > width && values.size() + row.length > topology.cells()) {
                throw place.error("this row has " + Wording.count(row.length, "number") + ", but the first has " + width
                        + "; make all rows as long, and write decimals with a point");
            }
            if (values.size() + row.length > topology.cells()) {
                throw place.error("there are too many numbers: " + FieldFiles.size(topology)
                        + "; check its size, leave out any column of labels, and write decimals with a point");
            }
            values.addElements(values.size(), row);
        }

        private boolean hasRows() {
            return topology instanceof Grid grid && grid.size(0) < grid.cells();
        }

        private void checkFirst(Place place) {
            if (hasRows()
                    && topology instanceof Grid grid
                    && !List.of(1, grid.size(0), grid.cells()).contains(width)) {
                throw place.error("this row has " + Wording.count(width, "number") + ", but a row of the " + grid
                        + " grid has " + grid.size(0) + "; "
                        + (width == grid.size(1)
                                ? "are x and y swapped?"
                                : "give one row for each j, or one number a line"));
            }
        }
    }
}
