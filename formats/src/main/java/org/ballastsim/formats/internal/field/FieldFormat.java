package org.ballastsim.formats.internal.field;

import java.util.Optional;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Plugin;

/** A kind of file that holds one number for each cell. Its name is a field's {@code type}. */
public interface FieldFormat extends Plugin {
    /** The numbers, with NaN where there is none. */
    double[] read(InputFile file, Topology topology, FieldSelection pick);

    /** The sizes of the grid that the file is for, x first; none if it does not say. */
    default int[] shape(InputFile file, FieldSelection pick) {
        return new int[0];
    }

    /** A reason to think that numbers which this format read were not written in it. */
    default Optional<String> doubt(double[] values, Topology topology) {
        return Optional.empty();
    }

    /** A reason, in what the file says of itself, to think that the field is not what the user means. */
    default Optional<String> doubt(InputFile file, FieldSelection pick) {
        return Optional.empty();
    }
}
