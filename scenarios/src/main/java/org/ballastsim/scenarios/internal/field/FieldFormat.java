package org.ballastsim.scenarios.internal.field;

import java.util.Optional;
import java.util.OptionalInt;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Plugin;

/** A kind of file that holds one number for each cell. Its name is a field's {@code type}. */
public interface FieldFormat extends Plugin {
    /** The numbers, with NaN where there is none. {@code record} picks one of several fields, from 0. */
    double[] read(InputFile file, Topology topology, OptionalInt record);

    /** A reason to think that numbers which this format read were not written in it. */
    default Optional<String> doubt(double[] values) {
        return Optional.empty();
    }
}
