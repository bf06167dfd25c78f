package org.ballastsim.formats.internal.mesh;

import java.util.List;
import java.util.Optional;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.Setting;

/** Reads a mesh in the first format that recognises it. METIS's takes any file but NetCDF, so it stays last. */
public final class MeshFiles {
    public static final List<MeshFormat> FORMATS = List.of(
            new FesomFormat(),
            new MpasFormat(),
            new UgridFormat(),
            new FvcomFormat(),
            new IconFormat(),
            new EsmfFormat(),
            new ScripFormat(),
            new GmshFormat(),
            new MetisMeshFormat());

    /** What the domain's cells are. */
    public enum Cells {
        FACES,
        NODES
    }

    private MeshFiles() {}

    /** Whether a file says that it is a mesh. One of METIS's is only numbers, and does not. */
    public static boolean hasMeshSignature(InputFile file) {
        return FORMATS.stream().anyMatch(format -> !(format instanceof MetisMeshFormat) && format.recognises(file));
    }

    public static GraphData read(Setting name, Optional<Setting> cells) {
        InputFile file = InputFile.namedBy(name);
        Optional<Cells> choice = cells.map(word -> List.of("nodes", "vertices")
                        .contains(word.oneOf("kind of cell", List.of("faces", "elements", "nodes", "vertices")))
                ? Cells.NODES
                : Cells.FACES);
        MeshFormat format = FORMATS.stream()
                .filter(each -> each.recognises(file))
                .findFirst()
                .orElseThrow(() ->
                        file.error("this NetCDF file has neither MPAS's cellsOnCell, a UGRID mesh_topology, FVCOM's nv,"
                                + " ICON's vertex_of_cell, ESMF's elementConn nor SCRIP's grid_corner_lat; for a"
                                + " structured grid, name it as a field"));
        return format.read(file, choice);
    }
}
