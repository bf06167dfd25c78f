package org.ballastsim.scenarios.internal.graph;

import java.util.List;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.input.Plugin;

/** A kind of file that holds a graph. */
public interface GraphFormat extends Plugin {
    /** Whether a file that starts with this text is of this kind. */
    boolean recognises(String head);

    GraphData read(InputFile file);

    @Override
    default List<String> keys() {
        return List.of();
    }
}
