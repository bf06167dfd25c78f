package org.ballastsim.scenarios.internal.spec;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ballastsim.formats.internal.field.FieldSelection;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Definitions;

/** A variant's fields: their names in the order written, those that are expressions, and those that are in files. */
public record FieldsSpec(List<String> names, Map<String, Setting> expressions, Map<String, InFile> files) {
    static FieldsSpec read(Setting fields, ParameterSpec parameters) {
        Map<String, Setting> expressions = new LinkedHashMap<>();
        Map<String, InFile> files = new LinkedHashMap<>();
        fields.entries().forEach((name, field) -> {
            Definitions.checkName(name, field.place());
            if (parameters.values().containsKey(name)) {
                throw field.error(name + " is both a field and a parameter; rename one");
            } else if (field.isMap()) {
                files.put(name, new InFile(field, field.find("record"), field.find("level")));
            } else {
                expressions.put(name, field);
            }
        });
        return new FieldsSpec(
                List.copyOf(fields.entries().keySet()),
                Collections.unmodifiableMap(expressions),
                Collections.unmodifiableMap(files));
    }

    /** A field in a file. Its {@code keys} are for the file's format to read. */
    public record InFile(Setting keys, Optional<Setting> record, Optional<Setting> level) {
        /** Whether its record changes with the time step. */
        public boolean followsStep(Scope parameters) {
            return record.filter(
                            index -> parameters.uniform(index, Quantity.NUMBER).variesWithStep())
                    .isPresent();
        }

        /** The part of the file that holds the field in one time step. */
        public FieldSelection select(Scope parameters, int step) {
            OptionalInt layer =
                    level.stream().mapToInt(index -> parameters.count(index, 0)).findFirst();
            return new FieldSelection(
                    keys,
                    record.stream()
                            .mapToInt(index -> followsStep(parameters)
                                    ? inStep(index, parameters, step)
                                    : parameters.count(index, 0))
                            .findFirst(),
                    layer);
        }

        private static int inStep(Setting record, Scope parameters, int step) {
            double number = parameters.uniform(record, Quantity.NUMBER).amount(step);
            if (number != Math.rint(number)) {
                throw record.error("this is " + Wording.number(number) + " in step " + step
                        + ", which is no record; floor(...) makes it whole");
            }
            return (int) number;
        }
    }
}
