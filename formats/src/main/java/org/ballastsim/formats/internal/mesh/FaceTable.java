package org.ballastsim.formats.internal.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.simulator.internal.Wording;

/** A NetCDF table of each face's nodes. The faces may lie along either axis, and the nodes count from 0 or from 1. */
final class FaceTable {
    /** Meshes seldom have faces with more corners than this, so a longer axis is likely to be that of the faces. */
    private static final int USUAL_CORNERS = 16;

    private static final String START = "start_index";

    private final Variable table;
    private final double[] entries;
    private final int rows;
    private final int columns;
    private final double start;

    private FaceTable(Variable table, int nodes, InputFile file) {
        this.table = table;
        entries = table.read();
        rows = (int) table.dimensions().get(0).length();
        columns = (int) table.dimensions().get(1).length();
        double highest = Arrays.stream(entries).filter(Double::isFinite).max().orElse(0);
        boolean hasZero = Arrays.stream(entries).anyMatch(node -> node == 0);
        // Counted from 0, no node has a number as high as the count of nodes.
        start = statedStart(table, file).orElse(highest == nodes && !hasZero ? 1 : 0);
        if (start == 1 && highest == nodes - 1 && hasZero) {
            throw file.error(table + " has a start_index of 1, but its nodes count from 0; correct the start_index,"
                    + " or if 0 stands for no node, make that its _FillValue");
        }
    }

    /** {@code faceDimension} is the name of the faces' dimension, if the file tells it. */
    static Elements read(Variable table, Optional<String> faceDimension, int nodes, InputFile file) {
        if (table.dimensions().size() != 2) {
            throw file.error(table + " is not a table of faces and their nodes");
        }
        var faces = new FaceTable(table, nodes, file);
        boolean transposed = faces.isTransposed(faceDimension);
        var elements = new Elements();
        for (int face = 0; face < faces.count(transposed); face++) {
            int[] corners = faces.corners(face, transposed);
            if (corners.length < 3 || Arrays.stream(corners).anyMatch(node -> node >= nodes)) {
                throw file.error("face " + face + " of " + table + " does not have three or more of the "
                        + Wording.count(nodes, "node")
                        + "; check its start_index and _FillValue, and the face_dimension");
            }
            elements.add(Shape.POLYGON, corners);
        }
        return elements;
    }

    /** Some writers give the number as text. */
    private static OptionalDouble statedStart(Variable table, InputFile file) {
        OptionalDouble stated = table.text(START)
                .map(text -> OptionalDouble.of(Numbers.parse(text.strip()).orElse(Double.NaN)))
                .orElseGet(() -> Arrays.stream(table.numbers(START)).findFirst());
        if (stated.stream().anyMatch(first -> first != 0 && first != 1)) {
            throw file.error("the start_index of " + table + " must be 0 or 1");
        }
        return stated;
    }

    /** Whether a face is a column. If the file does not say, the order that makes polygons is taken. */
    private boolean isTransposed(Optional<String> faceDimension) {
        List<String> names =
                table.dimensions().stream().map(Variable.Dimension::name).toList();
        int stated = faceDimension.map(names::indexOf).orElse(-1);
        if (stated >= 0) {
            return stated == 1;
        }
        boolean byColumn = makesPolygons(true);
        if (makesPolygons(false)) {
            return byColumn && columns > Math.max(rows, USUAL_CORNERS);
        }
        // If some face is faulty in either order, the shorter axis is taken for the corners.
        return byColumn || (rows >= 3 && columns > rows);
    }

    /** A polygon has three or more nodes, and comes back to none of them. Padding may repeat one on the spot. */
    private boolean makesPolygons(boolean transposed) {
        return IntStream.range(0, count(transposed)).allMatch(face -> {
            int[] ring = corners(face, transposed);
            long sides = IntStream.range(0, ring.length)
                    .filter(n -> ring[n] != ring[(n + 1) % ring.length])
                    .count();
            Arrays.sort(ring);
            long distinct = IntStream.range(0, ring.length)
                    .filter(n -> n == 0 || ring[n] != ring[n - 1])
                    .count();
            return sides >= 3 && sides == distinct;
        });
    }

    private int count(boolean transposed) {
        return transposed ? columns : rows;
    }

    /** A fill value, or any number below the first node's, pads a face that has fewer corners than others. */
    private int[] corners(int face, boolean transposed) {
        return IntStream.range(0, transposed ? rows : columns)
                .mapToDouble(n -> entries[transposed ? n * columns + face : face * columns + n] - start)
                .filter(node -> node >= 0)
                .mapToInt(node -> (int) node)
                .toArray();
    }
}
