package org.ballastsim.formats.internal.mesh;

import java.util.Optional;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.Plugin;

/** A kind of file that holds a mesh. */
public interface MeshFormat extends Plugin {
    /** The formats are asked in turn, so one need only tell its files from those of the later ones. */
    boolean recognises(InputFile file);

    /** {@code cells} is empty for the format's default. */
    GraphData read(InputFile file, Optional<MeshFiles.Cells> cells);
}
