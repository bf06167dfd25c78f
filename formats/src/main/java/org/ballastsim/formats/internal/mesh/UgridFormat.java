package org.ballastsim.formats.internal.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Numbers;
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
            Elements faces = FaceTable.read(
                    open.require(topology.text(CONNECTIVITY).orElseThrow(), file.line(0)),
                    faceDimension(topology, open),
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

    /** Without a face_dimension, the coordinates of the faces tell which dimension is theirs. */
    private static Optional<String> faceDimension(Variable topology, NetCdf open) {
        return topology.text("face_dimension")
                .or(() -> Numbers.words(topology.text("face_coordinates").orElse("")).stream()
                        .flatMap(name -> open.find(name).stream())
                        .flatMap(centres -> centres.dimensions().stream())
                        .map(Variable.Dimension::name)
                        .filter(name -> !name.isEmpty())
                        .findFirst());
    }
}
