package org.ballastsim.formats.internal.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** A two-dimensional mesh by the UGRID conventions. */
final class UgridFormat extends NamedPlugin implements MeshFormat {
    private static final String CONNECTIVITY = "face_node_connectivity";

    UgridFormat() {
        super("ugrid", "NetCDF with a mesh_topology; the first that has faces is read");
    }

    private static Optional<Variable> topology(NetCdf open) {
        return open.variables().values().stream()
                .filter(variable -> variable.text(CONNECTIVITY).isPresent())
                .findFirst();
    }

    @Override
    public boolean recognises(InputFile file) {
        return NetCdf.isOne(file) && NetCdf.read(file, open -> topology(open).isPresent());
    }

    @Override
    public GraphData read(InputFile file, Optional<MeshFiles.Cells> cells) {
        return NetCdf.read(file, open -> {
            Variable topology = topology(open).orElseThrow();
            List<Variable> axes = Numbers.words(
                            topology.text("node_coordinates").orElse(""))
                    .stream()
                    .limit(2)
                    .map(name -> open.require(name, file.line(0)))
                    .toList();
            if (axes.size() < 2
                    || axes.get(0).dimensions().size() != 1
                    || !axes.get(0).dimensions().equals(axes.get(1).dimensions())) {
                throw file.error(
                        "the node_coordinates of " + topology.name() + " are not two variables along the nodes");
            }
            int nodes = Limits.cells((double) axes.get(0).dimensions().get(0).length(), file.line(0));
            Elements faces = faces(
                    open.require(topology.text(CONNECTIVITY).orElseThrow(), file.line(0)),
                    topology.text("face_dimension"),
                    nodes,
                    file);
            return faces.domain(cells.orElse(MeshFiles.Cells.FACES), nodes, points(axes), Map.of(), file);
        });
    }

    private static Points points(List<Variable> axes) {
        BiPredicate<Variable, String> is = (axis, pattern) -> (axis.name() + " "
                        + axis.text("standard_name").orElse("") + " "
                        + axis.text("units").orElse(""))
                .matches("(?is).*(" + pattern + ").*");
        if (axes.stream().noneMatch(axis -> is.test(axis, "degree|lon"))) {
            return new Points(axes.stream().map(Variable::read).toList(), false);
        }
        int east = is.test(axes.get(0), "lat|north") && !is.test(axes.get(0), "lon|east") ? 1 : 0;
        Function<Variable, double[]> degrees = axis -> Arrays.stream(axis.read())
                .map(angle -> axis.text("units").orElse("").startsWith("rad") ? Math.toDegrees(angle) : angle)
                .toArray();
        return Points.ofDegrees(degrees.apply(axes.get(east)), degrees.apply(axes.get(1 - east)));
    }

    /** The faces may lie along either axis of the table. */
    private static Elements faces(Variable table, Optional<String> faceDimension, int nodes, InputFile file) {
        List<Variable.Dimension> axes = table.dimensions();
        if (axes.size() != 2) {
            throw file.error(table + " is not a table of faces and their nodes");
        }
        boolean transposed = faceDimension.filter(axes.get(1).name()::equals).isPresent();
        double[] entries = table.read();
        int faces = (int) axes.get(transposed ? 1 : 0).length();
        int most = (int) axes.get(transposed ? 0 : 1).length();
        double start = table.number("start_index", 0);
        var elements = new Elements();
        for (int face = 0; face < faces; face++) {
            int number = face;
            int[] corners = IntStream.range(0, most)
                    .mapToDouble(n -> entries[transposed ? n * faces + number : number * most + n] - start)
                    .filter(node -> node >= 0)
                    .mapToInt(node -> (int) node)
                    .toArray();
            if (corners.length < 3 || Arrays.stream(corners).anyMatch(node -> node >= nodes)) {
                throw file.error("face " + face + " of " + table + " does not have three or more of the "
                        + Wording.count(nodes, "node")
                        + "; check its start_index and _FillValue, and the face_dimension");
            }
            elements.add(Shape.POLYGON, corners);
        }
        return elements;
    }
}
