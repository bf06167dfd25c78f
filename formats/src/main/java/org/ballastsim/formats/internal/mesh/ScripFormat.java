package org.ballastsim.formats.internal.mesh;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** The grid files of SCRIP. They give the places of each cell's corners, and corners in one place are one node. */
final class ScripFormat extends NamedPlugin implements MeshFormat {
    private static final String LATITUDES = "grid_corner_lat";

    /** Corners within this share of the globe's radius, about 3 m, are one. Single precision is no closer. */
    private static final double SAME = 5e-7;

    /** A little under half the side of a cube, so that looking both ways always finds the corner's own. */
    private static final double REACH = 0.9 * SAME;

    ScripFormat() {
        super("scrip", "NetCDF with grid_corner_lat; its grid_imask becomes the field mask");
    }

    @Override
    public boolean recognises(InputFile file) {
        return NetCdf.isOne(file)
                && NetCdf.read(file, open -> open.find(LATITUDES).isPresent());
    }

    @Override
    public GraphData read(InputFile file, Optional<MeshFiles.Cells> cells) {
        return NetCdf.read(file, open -> {
            Variable latitudes = open.require(LATITUDES, file.line(0));
            if (latitudes.dimensions().size() != 2
                    || latitudes.dimensions().get(1).length() < 3) {
                throw file.error(latitudes + " is not a table of cells with three or more corners");
            }
            int width = (int) latitudes.dimensions().get(1).length();
            Points corners = Points.ofAngles(open.require("grid_corner_lon", file.line(0)), latitudes, "degrees", file);
            var firstCorners = new IntArrayList();
            int[] nodes = nodes(corners, firstCorners, file);
            var elements = new Elements();
            for (int from = 0; from < nodes.length; from += width) {
                elements.add(Shape.POLYGON, Arrays.copyOfRange(nodes, from, from + width));
            }
            var places = new Points(
                    corners.axes().stream()
                            .map(axis -> firstCorners
                                    .intStream()
                                    .mapToDouble(n -> axis[n])
                                    .toArray())
                            .toList(),
                    true);
            MeshFiles.Cells kind = cells.orElse(MeshFiles.Cells.FACES);
            return elements.domain(
                    kind, firstCorners.size(), places, elements.mask(open.find("grid_imask"), kind, file), file);
        });
    }

    /** The node of each corner. Each node is filed under the small cube of space that it lies in. */
    private static int[] nodes(Points corners, IntArrayList firstCorners, InputFile file) {
        int count = corners.axes().get(0).length;
        Heap.require(64.0 * count, () -> "the mesh " + file.name());
        var nodeOfCube = new Long2IntOpenHashMap();
        nodeOfCube.defaultReturnValue(-1);
        int[] nodes = new int[count];
        for (int corner = 0; corner < count; corner++) {
            if (!Double.isFinite(corners.axes().get(0)[corner])) {
                throw file.error("some corner of the mesh has no coordinates");
            }
            int node = -1;
            // A corner near the side of its cube may have its twin in the next one.
            for (int way = 0; way < 8 && node < 0; way++) {
                int sides = way;
                node = nodeOfCube.get(cube(corners, corner, axis -> (sides >> axis & 1) == 0 ? -REACH : REACH));
            }
            if (node < 0) {
                node = firstCorners.size();
                firstCorners.add(corner);
                nodeOfCube.put(cube(corners, corner, axis -> 0), node);
            }
            nodes[corner] = node;
        }
        return nodes;
    }

    /** The three indices of a cube take 21 bits each. */
    private static long cube(Points corners, int corner, IntToDoubleFunction shift) {
        long cube = 0;
        for (int axis = 0; axis < Grid.AXES; axis++) {
            double place = 1 + SAME + corners.axes().get(axis)[corner] + shift.applyAsDouble(axis);
            cube = cube << 21 | (long) (place / (2 * SAME));
        }
        return cube;
    }
}
