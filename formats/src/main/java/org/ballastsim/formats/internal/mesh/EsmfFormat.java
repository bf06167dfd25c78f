package org.ballastsim.formats.internal.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** ESMF's unstructured format, in which NUOPC models keep their meshes. */
final class EsmfFormat extends NamedPlugin implements MeshFormat {
    private static final String ELEMENTS = "elementConn";

    EsmfFormat() {
        super("esmf", "NetCDF with elementConn; its elementMask becomes the field mask");
    }

    @Override
    public boolean recognises(InputFile file) {
        return NetCdf.isOne(file)
                && NetCdf.read(file, open -> open.find(ELEMENTS).isPresent());
    }

    @Override
    public GraphData read(InputFile file, Optional<MeshFiles.Cells> cells) {
        return NetCdf.read(file, open -> {
            Points points = points(open.require("nodeCoords", file.line(0)), file);
            int nodes = Limits.cells((double) points.axes().get(0).length, file.line(0));
            Elements elements = elements(open, nodes, file);
            MeshFiles.Cells kind = cells.orElse(MeshFiles.Cells.FACES);
            return elements.domain(kind, nodes, points, elements.mask(open.find("elementMask"), kind, file), file);
        });
    }

    private static Points points(Variable table, InputFile file) {
        if (table.dimensions().size() != 2 || table.dimensions().get(1).length() != 2) {
            throw file.error(table + " does not have two coordinates for each node; a mesh of volumes cannot be read");
        }
        String units = table.text("units").orElse("degrees").toLowerCase(Locale.ROOT);
        boolean angles = units.matches("(deg|rad).*");
        double factor = units.startsWith("rad") ? Math.toDegrees(1) : 1;
        double[] pairs = table.read();
        List<double[]> axes = IntStream.range(0, 2)
                .mapToObj(axis -> IntStream.range(0, pairs.length / 2)
                        .mapToDouble(node -> factor * pairs[2 * node + axis])
                        .toArray())
                .toList();
        return angles ? Points.ofDegrees(axes.get(0), axes.get(1)) : new Points(axes, false);
    }

    /** The nodes are in a row for each element, or else in one list. A negative number parts two polygons. */
    private static Elements elements(NetCdf open, int nodes, InputFile file) {
        Variable table = open.require(ELEMENTS, file.line(0));
        double[] entries = table.read();
        double[] sizes = open.require("numElementConn", file.line(0)).read();
        double start = table.number("start_index", 1);
        long width = table.dimensions().size() == 2 ? table.dimensions().get(1).length() : 0;
        var elements = new Elements();
        long from = 0;
        for (int element = 0; element < sizes.length; element++) {
            long to = from + (long) sizes[element];
            boolean inTable = to >= from && to <= entries.length && (width == 0 || to - from <= width);
            int[] corners = Arrays.stream(entries, inTable ? (int) from : 0, inTable ? (int) to : 0)
                    .filter(node -> node >= start)
                    .mapToInt(node -> (int) (node - start))
                    .toArray();
            if (corners.length < 3 || Arrays.stream(corners).anyMatch(node -> node >= nodes)) {
                throw file.error("element " + element + " of " + table + " does not have three or more of the "
                        + Wording.count(nodes, "node") + "; check its start_index, and numElementConn");
            }
            elements.add(Shape.POLYGON, corners);
            from = width == 0 ? to : from + width;
        }
        return elements;
    }
}
