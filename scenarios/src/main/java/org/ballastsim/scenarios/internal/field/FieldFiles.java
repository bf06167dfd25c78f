package org.ballastsim.scenarios.internal.field;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.netcdf.NetCdf;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Reads the file that a field names. */
public final class FieldFiles {
    public static final List<FieldFormat> FORMATS = Stream.concat(
                    Stream.of(new TextTable(), new NetCdfField()), RawBinary.all())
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
        field.allowOnly(Stream.concat(Stream.of("file", "type", "present"), format.keys().stream())
                .toList());
        return format;
    }

    /** The field in one time step. */
    public static Pick pick(Setting field, Scope parameters, int step) {
        OptionalInt level = field.find("level").stream()
                .mapToInt(index -> parameters.count(index, 0))
                .findFirst();
        return new Pick(
                field,
                field.find("record").stream()
                        .mapToInt(record -> {
                            if (!followsStep(field, parameters)) {
                                return parameters.count(record, 0);
                            }
                            double number =
                                    parameters.uniform(record, Quantity.NUMBER).amount(step);
                            if (number != Math.rint(number)) {
                                throw record.error("this is " + Wording.number(number) + " in step " + step
                                        + ", which is no record; floor(...) makes it whole");
                            }
                            return (int) number;
                        })
                        .findFirst(),
                level);
    }

    public static boolean followsStep(Setting field, Scope parameters) {
        return field.find("record")
                .filter(record -> parameters.uniform(record, Quantity.NUMBER).variesWithStep())
                .isPresent();
    }

    public static Table read(Pick pick, Topology topology, Consumer<String> warnings) {
        FieldFormat format = format(pick.field());
        InputFile file = file(pick.field());
        double[] values = format.read(file, topology, pick);
        format.doubt(values, topology).ifPresent(doubt -> warnings.accept(file.name() + ": " + doubt));
        var table = new Table(values, file.name());
        return pick.field().getOr("present", "false").isTrue() ? table.presence() : table;
    }

    /** The sizes of the grid that a field's file is for, x first; none if the file does not say. */
    public static int[] shape(Pick pick) {
        return format(pick.field()).shape(file(pick.field()), pick);
    }

    /** Such as "the 4 x 3 grid has 12 cells". */
    static String size(Topology topology) {
        return (topology instanceof Grid ? "the " + topology + " grid" : "the graph") + " has "
                + Wording.count(topology.cells(), "cell");
    }
}
