package org.ballastsim.formats.internal.mesh;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.netcdf.Variable;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;

/** The elements of a mesh, by their corners, which count from 0. */
final class Elements {
    private final IntArrayList corners = new IntArrayList();
    private final IntArrayList starts = IntArrayList.of(0);
    private final List<Shape> shapes = new ArrayList<>();

    /** Adds an element. Some files pad a triangle to four corners by repeating one, so repeats are dropped. */
    void add(Shape shape, int[] nodes) {
        shapes.add(shape);
        corners.addElements(
                corners.size(),
                shape == Shape.POLYGON ? Arrays.stream(nodes).distinct().toArray() : nodes);
        starts.add(corners.size());
    }

    /** Numbers the nodes anew by their positions in {@code kept}, which is sorted and has every corner. */
    void keepNodes(int[] kept) {
        for (int n = 0; n < corners.size(); n++) {
            corners.set(n, Arrays.binarySearch(kept, corners.getInt(n)));
        }
    }

    int count() {
        return shapes.size();
    }

    int[] corners(int element) {
        return Arrays.copyOfRange(corners.elements(), starts.getInt(element), starts.getInt(element + 1));
    }

    /** A file's mask of the elements as the field {@code mask}, if they are the cells. */
    Map<String, double[]> mask(Optional<Variable> variable, MeshFiles.Cells cells, InputFile file) {
        if (variable.isEmpty() || cells != MeshFiles.Cells.FACES) {
            return Map.of();
        }
        double[] values = variable.get().read();
        if (values.length != count()) {
            throw file.error(variable.get() + " does not have a value for each of " + Wording.count(count(), "cell"));
        }
        return Map.of("mask", values);
    }

    /** Elements that share a side, or nodes that share an edge, are linked. */
    GraphData domain(MeshFiles.Cells cells, int nodes, Points places, Map<String, double[]> fields, InputFile file) {
        if (count() == 0) {
            throw file.error("the mesh has no elements");
        }
        Heap.require(64.0 * corners.size() + 16.0 * nodes, () -> "the mesh " + file.name());
        if (cells == MeshFiles.Cells.FACES) {
            return places.centres(new Groups(corners.toIntArray(), starts.toIntArray()))
                    .place(
                            sides(nodes, element -> shapes.get(element).dimension)
                                    .mesh(count()),
                            fields,
                            file);
        }
        var edges = new Links();
        IntStream.range(0, count()).forEach(element -> shapes.get(element).addEdges(corners(element), edges));
        return places.place(edges.mesh(nodes), fields, file);
    }

    /** Links the elements that have at least so many corners in common. */
    Links sides(int nodes, IntUnaryOperator shared) {
        int[] elementAt = new int[corners.size()];
        IntStream.range(0, count())
                .forEach(
                        element -> Arrays.fill(elementAt, starts.getInt(element), starts.getInt(element + 1), element));
        Groups uses = Groups.by(corners.toIntArray(), nodes);
        var links = new Links();
        int[] common = new int[count()];
        int[] countedFor = new int[count()];
        for (int position = 0; position < corners.size(); position++) {
            int element = elementAt[position];
            int node = corners.getInt(position);
            for (int use = uses.start(node); use < uses.end(node) && elementAt[uses.member(use)] < element; use++) {
                int other = elementAt[uses.member(use)];
                common[other] = countedFor[other] == element ? common[other] + 1 : 1;
                countedFor[other] = element;
                if (common[other] == shared.applyAsInt(element)) {
                    links.add(element, other);
                }
            }
        }
        return links;
    }
}
