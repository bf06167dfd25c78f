package org.ballastsim.formats.internal.mesh;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Lines;
import org.ballastsim.simulator.domain.Grid;

/** Reads one MSH file. Of an element of higher order, only the corners count. */
final class GmshReader {
    private record Kind(Shape shape, int corners, Set<Integer> types) {}

    private static final int POINT = 15;
    private static final List<Kind> KINDS = List.of(
            new Kind(Shape.LINE, 2, Set.of(1, 8, 26, 27, 28)),
            new Kind(Shape.POLYGON, 3, Set.of(2, 9, 20, 21, 22, 23, 24, 25)),
            new Kind(Shape.POLYGON, 4, Set.of(3, 10, 16, 36, 37, 38)),
            new Kind(Shape.TETRAHEDRON, 4, Set.of(4, 11, 29, 30, 31)),
            new Kind(Shape.HEXAHEDRON, 8, Set.of(5, 12, 17, 92, 93)),
            new Kind(Shape.PRISM, 6, Set.of(6, 13, 18)),
            new Kind(Shape.PYRAMID, 5, Set.of(7, 14, 19)));

    private final Lines lines;
    private final InputFile file;
    private final Int2IntOpenHashMap nodeOfTag = new Int2IntOpenHashMap();
    private final List<DoubleArrayList> axes =
            Stream.generate(DoubleArrayList::new).limit(Grid.AXES).toList();
    private Elements elements = new Elements();
    private int dimension;
    private boolean inBlocks;

    GmshReader(Lines lines, InputFile file) {
        this.lines = lines;
        this.file = file;
    }

    GraphData read(MeshFiles.Cells cells) throws IOException {
        while (lines.advance()) {
            String section = lines.words().get(0);
            switch (section) {
                case "$MeshFormat" -> version();
                case "$Nodes", "$ParametricNodes" -> nodes();
                case "$Elements" -> elements();
                default -> {
                    continue;
                }
            }
            String end = "$End" + section.substring(1);
            if (!lines.next(end).words().get(0).equals(end)) {
                throw lines.error("expected " + end + "; the section has more lines than it declares");
            }
        }
        return elements.domain(
                cells,
                nodeOfTag.size(),
                new Points(axes.stream().map(DoubleArrayList::toDoubleArray).toList(), false),
                Map.of(),
                file);
    }

    private void version() throws IOException {
        double version = lines.next("its version").number(0);
        inBlocks = version == 4.1;
        if (!inBlocks && (int) version != 2) {
            throw lines.error(
                    "Ballast reads MSH 2.2 and 4.1; convert this with: gmsh FILE -save -format msh41 -o NEW.msh");
        }
    }

    private void nodes() throws IOException {
        for (int n = lines.next("the number of nodes").count(0); n > 0; n--) {
            if (!inBlocks) {
                tag();
                place(1);
                continue;
            }
            int count = lines.next("its last block of nodes").count(3);
            for (int node = 0; node < count; node++) {
                tag();
            }
            for (int node = 0; node < count; node++) {
                lines.next("its last node");
                place(0);
            }
        }
    }

    private void tag() throws IOException {
        int tag = lines.next("its last node").whole(0, 0, Integer.MAX_VALUE);
        if (nodeOfTag.containsKey(tag)) {
            throw lines.error("there is already a node " + tag);
        }
        nodeOfTag.put(tag, nodeOfTag.size());
    }

    /** A parametric node has its place on a curve or a surface after x, y and z, which is not needed. */
    private void place(int first) {
        IntStream.range(0, Grid.AXES).forEach(axis -> axes.get(axis).add(lines.number(first + axis)));
    }

    private void elements() throws IOException {
        for (int n = lines.next("the number of elements").count(0); n > 0; n--) {
            lines.next("its last element");
            if (!inBlocks) {
                element(lines.count(1), 3 + lines.count(2));
                continue;
            }
            int type = lines.count(2);
            for (int left = lines.count(3); left > 0; left--) {
                lines.next("its last element");
                element(type, 1);
            }
        }
    }

    private void element(int type, int firstNode) {
        if (type == POINT) {
            return;
        }
        Kind kind = KINDS.stream()
                .filter(each -> each.types.contains(type))
                .findFirst()
                .orElseThrow(() ->
                        lines.error("Ballast does not know the element type " + type + "; use a mesh of lower order"));
        if (kind.shape.dimension > dimension) {
            dimension = kind.shape.dimension;
            elements = new Elements();
        }
        int[] corners = IntStream.range(firstNode, firstNode + kind.corners)
                .map(position -> nodeOfTag.getOrDefault(lines.whole(position, 0, Integer.MAX_VALUE), -1))
                .toArray();
        if (Arrays.stream(corners).anyMatch(node -> node < 0)) {
            throw lines.error("this element has a node that $Nodes does not list");
        }
        // Version 2 lists an element again for each physical group that it is in.
        if (kind.shape.dimension == dimension
                && (elements.count() == 0 || !Arrays.equals(corners, elements.corners(elements.count() - 1)))) {
            elements.add(kind.shape, corners);
        }
    }
}
