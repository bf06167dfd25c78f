package org.ballastsim.formats.internal.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** The files of FVCOM as it writes them, without the attributes of UGRID. */
final class FvcomFormat extends NamedPlugin implements MeshFormat {
    private static final String TRIANGLES = "nv";
    private static final String FACES = "nele";

    FvcomFormat() {
        super("fvcom", "NetCDF with the triangles in nv");
    }

    @Override
    public boolean recognises(InputFile file) {
        return NetCdf.isOne(file)
                && NetCdf.read(
                        file,
                        open -> open.find(TRIANGLES).stream()
                                .flatMap(table -> table.dimensions().stream())
                                .anyMatch(axis -> axis.name().equals(FACES)));
    }

    @Override
    public GraphData read(InputFile file, Optional<MeshFiles.Cells> cells) {
        return NetCdf.read(file, open -> {
            Points points = coordinates(open, "lon", "lat")
                    .map(axes -> Points.ofDegrees(axes.get(0), axes.get(1)))
                    .or(() -> coordinates(open, "x", "y").map(axes -> new Points(axes, false)))
                    .orElseThrow(() -> file.error("neither lon and lat nor x and y give the places of its nodes"));
            int nodes = Limits.cells((double) points.axes().get(0).length, file.line(0));
            return FaceTable.read(open.require(TRIANGLES, file.line(0)), Optional.of(FACES), nodes, file)
                    .domain(cells.orElse(MeshFiles.Cells.FACES), nodes, points, Map.of(), file);
        });
    }

    /** A file may have both pairs of coordinates, with only zeros in the one that the run did not use. */
    private static Optional<List<double[]>> coordinates(NetCdf open, String east, String north) {
        List<double[]> axes = Stream.of(east, north)
                .flatMap(name -> open.find(name).stream())
                .filter(axis -> axis.dimensions().size() == 1)
                .map(Variable::read)
                .toList();
        boolean given = axes.size() == 2
                && axes.get(0).length == axes.get(1).length
                && axes.stream().flatMapToDouble(Arrays::stream).anyMatch(value -> Math.abs(value) > 0);
        return given ? Optional.of(axes) : Optional.empty();
    }
}
