package org.ballastsim.formats.internal.mesh;

import java.util.Optional;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Lines;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** Gmsh's MSH files. */
final class GmshFormat extends NamedPlugin implements MeshFormat {
    GmshFormat() {
        super("gmsh", "MSH 2.2, 4.0 and 4.1 in ASCII; the elements of the highest dimension count");
    }

    @Override
    public boolean recognises(InputFile file) {
        return file.head().replace("\0", "").contains("$MeshFormat");
    }

    @Override
    public GraphData read(InputFile file, Optional<MeshFiles.Cells> cells) {
        if (file.head().matches("(?s).*\\$MeshFormat\\s+[\\d.]+ 1 .*")) {
            throw file.error(
                    2, "this mesh is binary; write it as text, with: gmsh FILE -save -format msh41 -o NEW.msh");
        }
        return file.readText(
                text -> new GmshReader(Lines.ofWords(text, file), file).read(cells.orElse(MeshFiles.Cells.FACES)));
    }
}
