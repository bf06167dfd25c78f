package org.ballastsim.formats.internal.graph;

import java.io.BufferedReader;
import java.io.IOException;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.Plugin;

/** A kind of file that holds a graph. */
public interface GraphFormat extends Plugin {
    /** Whether a file that starts with this text is of this kind. */
    boolean recognises(String head, InputFile file);

    GraphData read(BufferedReader text, InputFile file) throws IOException;
}
