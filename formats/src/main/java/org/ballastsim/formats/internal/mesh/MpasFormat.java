package org.ballastsim.formats.internal.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** An MPAS mesh, or any of its files that holds one. */
final class MpasFormat extends NamedPlugin implements MeshFormat {
    MpasFormat() {
        super("mpas", "NetCDF with cellsOnCell");
    }

    @Override
    public boolean recognises(InputFile file) {
        return NetCdf.isOne(file)
                && NetCdf.read(file, open -> open.find("cellsOnCell").isPresent());
    }

    @Override
    public GraphData read(InputFile file, Optional<MeshFiles.Cells> cells) {
        boolean ofNodes = cells.equals(Optional.of(MeshFiles.Cells.NODES));
        return NetCdf.read(file, open -> {
            Points points = points(open, ofNodes ? "Vertex" : "Cell");
            Variable table = open.require(ofNodes ? "verticesOnEdge" : "cellsOnCell", file.line(0));
            if (table.dimensions().size() != 2 || (ofNodes && points.axes().isEmpty())) {
                throw file.error(table + " is not a table with coordinates, as in MPAS's meshes");
            }
            // Tools that keep Fortran's order of dimensions put the cells or the edges last.
            boolean transposed = table.dimensions().get(1).name().equals(ofNodes ? "nEdges" : "nCells");
            int count = Limits.cells(
                    ofNodes
                            ? points.axes().get(0).length
                            : (double)
                                    table.dimensions().get(transposed ? 1 : 0).length(),
                    file.line(0));
            if (count == 0 || points.axes().stream().anyMatch(axis -> axis.length != count)) {
                throw file.error("the coordinates do not fit " + table);
            }
            int width = (int) table.dimensions().get(transposed ? 0 : 1).length();
            double[] entries = transposed ? transpose(table.read(), width) : table.read();
            // Beyond a cell's own edges, a row may hold anything. At a coast it holds 0, or one more than the last
            // cell.
            double[] used = open.find("nEdgesOnCell")
                    .filter(edges -> !ofNodes)
                    .map(Variable::read)
                    .orElse(new double[0]);
            var links = new Links();
            for (int n = 0; n < entries.length; n++) {
                int row = n / width;
                double from = ofNodes ? entries[row * width] : row + 1;
                if ((row >= used.length || n % width < used[row])
                        && Math.min(from, entries[n]) >= 1
                        && Math.max(from, entries[n]) <= count) {
                    links.add((int) from - 1, (int) entries[n] - 1);
                }
            }
            return points.place(links.mesh(count), Map.of(), file);
        });
    }

    private static double[] transpose(double[] entries, int rows) {
        return IntStream.range(0, entries.length)
                .mapToDouble(n -> entries[n % rows * (entries.length / rows) + n / rows])
                .toArray();
    }

    private static Points points(NetCdf open, String kind) {
        boolean planar =
                String.valueOf(open.attributes().get("on_a_sphere")).strip().equalsIgnoreCase("NO");
        List<double[]> axes = (planar ? Stream.of("x", "y") : Stream.of("lon", "lat"))
                .flatMap(axis -> open.find(axis + kind).stream())
                .map(Variable::read)
                .toList();
        if (axes.size() < 2 || axes.get(0).length != axes.get(1).length) {
            return Points.NONE;
        }
        UnaryOperator<double[]> degrees =
                radians -> Arrays.stream(radians).map(Math::toDegrees).toArray();
        return planar
                ? new Points(axes, false)
                : Points.ofDegrees(degrees.apply(axes.get(0)), degrees.apply(axes.get(1)));
    }
}
