package org.ballastsim.scenarios.internal.graph;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.input.Plugin;

/** A kind of file that holds a graph. */
public interface GraphFormat extends Plugin {
    /** Whether a file that starts with this text is of this kind. */
    boolean recognises(String head, InputFile file);

    GraphData read(BufferedReader text, InputFile file) throws IOException;

    @Override
    default List<String> keys() {
        return List.of();
    }
}
