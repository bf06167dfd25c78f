package org.ballastsim.formats.internal.mesh;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Lines;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** The mesh files of METIS: a count, and then each element's weights and nodes. */
final class MetisMeshFormat extends NamedPlugin implements MeshFormat {
    /**
     * The corners of METIS 4's element types 1 to 4. In that field of the header, METIS 5 has the number of weights.
     */
    private static final List<Integer> OLD_KINDS = List.of(3, 4, 8, 4);

    MetisMeshFormat() {
        super("metis", "a METIS mesh, which has no coordinates; element weights become weight1, weight2, ...");
    }

    @Override
    public boolean recognises(InputFile file) {
        return !NetCdf.isOne(file);
    }

    @Override
    public GraphData read(InputFile file, Optional<MeshFiles.Cells> choice) {
        MeshFiles.Cells cells = choice.orElse(MeshFiles.Cells.FACES);
        List<DoubleArrayList> weights = new ArrayList<>();
        List<int[]> rows = file.readText(text -> rows(Lines.ofTable(text, file), weights));
        int nodes = 1 + rows.stream().flatMapToInt(Arrays::stream).max().orElse(0);
        Heap.require(16.0 * nodes, () -> "the " + Wording.count(nodes, "node") + " of " + file.name());
        // Four corners are a tetrahedron's if any two elements have three in common, and eight a hexahedron's.
        var flat = new Elements();
        rows.forEach(corners -> flat.add(corners.length == 2 ? Shape.LINE : Shape.POLYGON, corners));
        Mesh faceToFace = flat.sides(nodes, element -> 3).mesh(rows.size());
        boolean solid = IntStream.range(0, rows.size()).anyMatch(element -> faceToFace.degree(element) > 0);
        Map<Integer, Shape> solids =
                Map.of(4, Shape.TETRAHEDRON, 5, Shape.PYRAMID, 6, Shape.PRISM, 8, Shape.HEXAHEDRON);
        Elements elements = solid ? new Elements() : flat;
        rows.stream()
                .filter(corners -> solid)
                .forEach(corners -> elements.add(solids.getOrDefault(corners.length, Shape.POLYGON), corners));
        Map<String, double[]> fields = new LinkedHashMap<>();
        for (int n = 0; n < weights.size() && cells == MeshFiles.Cells.FACES; n++) {
            fields.put("weight" + (n + 1), weights.get(n).toDoubleArray());
            fields.putIfAbsent("weight", weights.get(n).toDoubleArray());
        }
        return elements.domain(cells, nodes, Points.NONE, fields, file);
    }

    private static List<int[]> rows(Lines lines, List<DoubleArrayList> weights) throws IOException {
        List<String> header = lines.advance() ? lines.words() : List.of("");
        if (!header.get(0).matches("\\d+")
                || header.size() > 2
                || (header.size() == 2 && !header.get(1).matches("\\d"))) {
            throw lines.error("this is not an MPAS, UGRID, FVCOM, Gmsh, FESOM or METIS mesh; if it is a graph, such as"
                    + " graph.info, name it with graph:");
        }
        int count = lines.count(0);
        int second = header.size() == 2 ? lines.count(1) : 0;
        String all = "its " + Wording.count(count, "element");
        List<int[]> rows = new ArrayList<>();
        while (rows.size() < count) {
            int length = lines.next("the last of " + all).words().size();
            if (rows.isEmpty() && !(second >= 1 && second <= OLD_KINDS.size() && length == OLD_KINDS.get(second - 1))) {
                Stream.generate(DoubleArrayList::new).limit(second).forEach(weights::add);
            }
            lines.number(weights.size() + 1);
            IntStream.range(0, weights.size()).forEach(n -> weights.get(n).add(lines.number(n)));
            rows.add(lines.nodes(weights.size(), Limits.CELLS));
        }
        lines.expectEnd(all);
        return rows;
    }
}
