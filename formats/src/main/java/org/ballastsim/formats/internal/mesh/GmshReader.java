package org.ballastsim.formats.internal.mesh;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Lines;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.simulator.domain.Grid;

/** Reads one MSH file. Of an element of higher order, only the corners count. */
final class GmshReader {
    /** {@code types} are Gmsh's numbers for a shape in all its orders, as ranges such as 20-25. */
    private record Kind(Shape shape, int corners, String types) {
        Stream<Integer> numbers() {
            return Numbers.words(types).stream()
                    .map(range -> range.split("-", -1))
                    .flatMap(ends -> IntStream.rangeClosed(
                                    Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                            .boxed());
        }
    }

    /** How a version lists its nodes and elements. */
    private enum Layout {
        /** Version 2 has one list of each. */
        LISTS,
        /** Version 4.0 has a block for each part of the geometry. */
        BLOCKS,
        /** In version 4.1 a block lists the tags of all its nodes before their coordinates. */
        BLOCKS_WITH_TAGS_FIRST
    }

    private static final int POINT = 15;
    private static final Map<Integer, Kind> KIND_OF_TYPE = Stream.of(
                    new Kind(Shape.LINE, 2, "1 8 26-28 62-66"),
                    new Kind(Shape.POLYGON, 3, "2 9 20-25 42-46 52-56"),
                    new Kind(Shape.POLYGON, 4, "3 10 16 36-41 47-51 57-61"),
                    new Kind(Shape.TETRAHEDRON, 4, "4 11 29-33 71-75 79-83 137"),
                    new Kind(Shape.HEXAHEDRON, 8, "5 12 17 92-105"),
                    new Kind(Shape.PRISM, 6, "6 13 18 90-91 106-117"),
                    new Kind(Shape.PYRAMID, 5, "7 14 19 118-131"))
            .flatMap(kind -> kind.numbers().map(type -> Map.entry(type, kind)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private final Lines lines;
    private final InputFile file;
    private final Int2IntOpenHashMap nodeOfTag = new Int2IntOpenHashMap();
    private final List<DoubleArrayList> axes =
            Stream.generate(DoubleArrayList::new).limit(Grid.AXES).toList();
    private final BitSet cornerNodes = new BitSet();

    /** The nodes that elements of higher order have on their edges, on their sides and inside. */
    private final BitSet innerNodes = new BitSet();

    private Elements elements = new Elements();
    private int dimension;
    private Layout layout = Layout.LISTS;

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
        int[] kept = IntStream.range(0, nodeOfTag.size())
                .filter(node -> cornerNodes.get(node) || !innerNodes.get(node))
                .toArray();
        elements.keepNodes(kept);
        List<double[]> places = axes.stream()
                .map(axis -> Arrays.stream(kept).mapToDouble(axis::getDouble).toArray())
                .toList();
        return elements.domain(cells, kept.length, new Points(places, false), Map.of(), file);
    }

    private void version() throws IOException {
        double version = lines.next("its version").number(0);
        if (version == 4.1) {
            layout = Layout.BLOCKS_WITH_TAGS_FIRST;
        } else if (version == 4) {
            layout = Layout.BLOCKS;
        } else if ((int) version != 2) {
            throw lines.error(
                    "Ballast reads MSH 2.2, 4.0 and 4.1; convert this with: gmsh FILE -save -format msh41 -o NEW.msh");
        }
    }

    private void nodes() throws IOException {
        for (int n = lines.next("the number of nodes").count(0); n > 0; n--) {
            int count = layout == Layout.LISTS
                    ? 1
                    : lines.next("its last block of nodes").count(3);
            for (int node = 0; node < count; node++) {
                tag();
                if (layout != Layout.BLOCKS_WITH_TAGS_FIRST) {
                    place(1);
                }
            }
            for (int node = 0; layout == Layout.BLOCKS_WITH_TAGS_FIRST && node < count; node++) {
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
            if (layout == Layout.LISTS) {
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
        Kind kind = KIND_OF_TYPE.get(type);
        if (kind == null) {
            throw lines.error("Ballast does not know the element type " + type + "; it reads lines, triangles,"
                    + " quadrangles, tetrahedra, hexahedra, prisms and pyramids");
        }
        if (kind.shape.dimension > dimension) {
            dimension = kind.shape.dimension;
            elements = new Elements();
        }
        int[] corners = IntStream.range(firstNode, firstNode + kind.corners)
                .map(this::node)
                .toArray();
        Arrays.stream(corners).forEach(cornerNodes::set);
        IntStream.range(firstNode + kind.corners, lines.words().size())
                .map(this::node)
                .forEach(innerNodes::set);
        // Version 2 lists an element again for each physical group that it is in.
        if (kind.shape.dimension == dimension
                && (elements.count() == 0 || !Arrays.equals(corners, elements.corners(elements.count() - 1)))) {
            elements.add(kind.shape, corners);
        }
    }

    private int node(int position) {
        int node = nodeOfTag.getOrDefault(lines.whole(position, 0, Integer.MAX_VALUE), -1);
        if (node < 0) {
            throw lines.error("this element has a node that $Nodes does not list");
        }
        return node;
    }
}
