package org.ballastsim.formats.internal.field;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Reads the file that a field names. */
public final class FieldFiles {
    public static final List<FieldFormat> FORMATS = Stream.concat(
                    Stream.of(new TextField(), new NetCdfField()), RawBinary.all())
            .toList();

    private FieldFiles() {}

    private static InputFile file(Setting field) {
        return InputFile.namedBy(field.require("file"));
    }

    private static FieldFormat format(Setting field) {
        List<String> names = FORMATS.stream().map(FieldFormat::name).toList();
        boolean netcdf =
                field.find("variable").isPresent() || (field.find("type").isEmpty() && NetCdf.isOne(file(field)));
        FieldFormat format = FORMATS.get(
                names.indexOf(field.getOr("type", netcdf ? "netcdf" : "text").oneOf("type", names)));
        field.allowOnly(Stream.of(List.of("file", "type", "present"), StoredCells.KEYS, format.keys())
                .flatMap(List::stream)
                .toList());
        return format;
    }

    public static FieldValues read(FieldSelection pick, Topology topology, Consumer<String> warnings) {
        if (BoxField.isOne(pick.field())) {
            return BoxField.read(pick.field(), topology);
        }
        FieldFormat format = format(pick.field());
        InputFile file = file(pick.field());
        StoredCells cells = StoredCells.of(pick.field());
        Topology stored = cells.stored(topology, pick.field());
        double[] values = format.read(file, stored, pick);
        format.doubt(values, stored)
                .or(() -> format.doubt(file, pick))
                .ifPresent(doubt -> warnings.accept(file.name() + ": " + doubt));
        var table = new FieldValues(cells.pick(values, stored, topology), file.name());
        return pick.field().getOr("present", "false").isTrue() ? table.presence() : table;
    }

    /** The sizes of the grid that a field's file is for, x first; none if the file does not say. */
    public static int[] shape(FieldSelection pick) {
        return BoxField.isOne(pick.field())
                ? new int[0]
                : StoredCells.of(pick.field()).shape(format(pick.field()).shape(file(pick.field()), pick));
    }

    /** Such as "the 4 x 3 grid has 12 cells". */
    static String size(Topology topology) {
        return (topology instanceof Grid ? "the " + topology + " grid" : "the graph") + " has "
                + Wording.count(topology.cells(), "cell");
    }
}
