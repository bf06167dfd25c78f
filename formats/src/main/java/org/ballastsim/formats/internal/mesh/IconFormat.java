package org.ballastsim.formats.internal.mesh;

import java.util.Map;
import java.util.Optional;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** The grid files of ICON, whose cells are triangles. */
final class IconFormat extends NamedPlugin implements MeshFormat {
    private static final String TRIANGLES = "vertex_of_cell";

    IconFormat() {
        super("icon", "NetCDF with the triangles in vertex_of_cell");
    }

    @Override
    public boolean recognises(InputFile file) {
        return NetCdf.isOne(file)
                && NetCdf.read(file, open -> open.find(TRIANGLES).isPresent());
    }

    @Override
    public GraphData read(InputFile file, Optional<MeshFiles.Cells> cells) {
        return NetCdf.read(file, open -> {
            Points points = Points.ofAngles(
                    open.require("vlon", file.line(0)), open.require("vlat", file.line(0)), "radian", file);
            int nodes = Limits.cells((double) points.axes().get(0).length, file.line(0));
            return FaceTable.read(open.require(TRIANGLES, file.line(0)), Optional.of("cell"), nodes, file)
                    .domain(cells.orElse(MeshFiles.Cells.FACES), nodes, points, Map.of(), file);
        });
    }
}
