package org.ballastsim.formats.internal.field;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NumberRows;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** Numbers in text: the rows of a grid from j = 0, or all in one row or one column. */
final class TextField extends NamedPlugin implements FieldFormat {
    TextField() {
        super("text", "a table of numbers whose first row is j = 0 (the default)");
    }

    @Override
    public int[] shape(InputFile file, FieldSelection pick) {
        int[] shape = new int[2];
        NumberRows.read(file, (row, place) -> {
            shape[0] = Math.max(shape[0], row.length);
            shape[1]++;
        });
        return Math.min(shape[0], shape[1]) > 1 ? shape : new int[0];
    }

    @Override
    public double[] read(InputFile file, Topology topology, FieldSelection pick) {
        var values = new DoubleArrayList(topology.cells());
        var shape = new RowShape(topology);
        int title = NumberRows.read(file, (row, place) -> {
            shape.check(row.length, place);
            if (values.size() + row.length > topology.cells()) {
                throw new BadInputException(
                        place,
                        "there are too many numbers: " + FieldFiles.size(topology)
                                + "; check its size, leave out any column of labels, and write decimals with a point");
            }
            values.addElements(values.size(), row);
        });
        if (values.size() < topology.cells()) {
            throw file.error("the file has " + Wording.count(values.size(), "number") + ", but "
                    + FieldFiles.size(topology) + "; give one for each, land included"
                    + (title > 0 ? " (line " + title + " was taken for a title)" : ""));
        }
        return values.elements();
    }
}
