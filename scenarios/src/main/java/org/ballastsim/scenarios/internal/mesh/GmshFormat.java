package org.ballastsim.scenarios.internal.mesh;

import java.util.Optional;
import org.ballastsim.scenarios.internal.graph.GraphData;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.scenarios.internal.text.Lines;

/** Gmsh's MSH files. */
final class GmshFormat implements MeshFormat {
    @Override
    public String name() {
        return "gmsh";
    }

    @Override
    public String description() {
        return "MSH 2.2 and 4.1 in ASCII; the elements of the highest dimension count";
    }

    @Override
    public boolean recognises(InputFile file) {
        return file.head().replace("\0", "").contains("$MeshFormat");
    }

    @Override
    public GraphData read(InputFile file, Optional<MeshFiles.Cells> cells) {
        if (file.head().matches("(?s).*\\$MeshFormat\\s+[\\d.]+ 1 .*")) {
            throw file.line(2)
                    .error("this mesh is binary; write it as text, with: gmsh FILE -save -format msh41 -o NEW.msh");
        }
        return file.readText(
                text -> new GmshReader(Lines.ofWords(text, file), file).read(cells.orElse(MeshFiles.Cells.FACES)));
    }
}
