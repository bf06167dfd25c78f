package org.ballastsim.scenarios.internal.field;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Reads the file that a field names. */
public final class FieldFiles {
    public static final List<FieldFormat> FORMATS =
            Stream.concat(Stream.of(new TextTable()), RawBinary.all()).toList();

    private FieldFiles() {}

    public static Table read(Setting field, Topology topology, Scope parameters, Consumer<String> warnings) {
        List<String> names = FORMATS.stream().map(FieldFormat::name).toList();
        FieldFormat format =
                FORMATS.get(names.indexOf(field.getOr("type", names.get(0)).oneOf("type", names)));
        field.allowOnly(
                Stream.concat(Stream.of("file", "type"), format.keys().stream()).toList());
        InputFile file = InputFile.namedBy(field.require("file"));
        double[] values = format.read(file, topology, record(field, parameters));
        format.doubt(values).ifPresent(doubt -> warnings.accept(file.name() + ": " + doubt));
        return new Table(values, file.name());
    }

    public static OptionalInt record(Setting field, Scope parameters) {
        return field.find("record").stream()
                .mapToInt(record -> parameters.count(record, 0))
                .findFirst();
    }

    /** Such as "the 4 x 3 grid has 12 cells". */
    static String size(Topology topology) {
        return (topology instanceof Grid ? "the " + topology + " grid" : "the graph") + " has "
                + Wording.count(topology.cells(), "cell");
    }
}
