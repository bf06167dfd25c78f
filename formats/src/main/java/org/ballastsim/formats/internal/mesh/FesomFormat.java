package org.ballastsim.formats.internal.mesh;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Lines;
import org.ballastsim.formats.internal.text.NumberRows;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** The folder of a FESOM 2 mesh. */
final class FesomFormat extends NamedPlugin implements MeshFormat {
    private static final String NODES = "nod2d.out";
    private static final String ELEMENTS = "elem2d.out";

    FesomFormat() {
        super("fesom", "a folder with nod2d.out and elem2d.out; cells are the nodes; gives levels and depth");
    }

    @Override
    public boolean recognises(InputFile file) {
        return file.path().filter(Files::isDirectory).isPresent()
                || file.name().matches("(?s).*(nod2d|elem2d)\\.out(\\.gz)?");
    }

    private static InputFile part(InputFile mesh, String name) {
        Path path = mesh.path().orElseThrow();
        Path plain = Files.isDirectory(path) ? path.resolve(name) : path.resolveSibling(name);
        Path packed = plain.resolveSibling(name + ".gz");
        return InputFile.of(!Files.exists(plain) && Files.exists(packed) ? packed : plain);
    }

    @Override
    public GraphData read(InputFile file, Optional<MeshFiles.Cells> choice) {
        MeshFiles.Cells cells = choice.orElse(MeshFiles.Cells.NODES);
        var longitudes = new DoubleArrayList();
        var latitudes = new DoubleArrayList();
        readCounted(part(file, NODES), "nodes", line -> {
            line.whole(0, longitudes.size() + 1, longitudes.size() + 1);
            longitudes.add(line.number(1));
            latitudes.add(line.number(2));
        });
        var elements = new Elements();
        readCounted(part(file, ELEMENTS), "elements", line -> {
            line.number(2);
            elements.add(Shape.POLYGON, line.nodes(0, longitudes.size()));
        });
        boolean ofNodes = cells == MeshFiles.Cells.NODES;
        int count = ofNodes ? longitudes.size() : elements.count();
        Map<String, double[]> fields = new LinkedHashMap<>();
        column(part(file, ofNodes ? "nlvls.out" : "elvls.out"))
                .filter(levels -> levels.length == count)
                .ifPresent(levels -> fields.put("levels", levels));
        // The number of levels and their depths come first. The rest may be for the nodes or for the elements.
        column(part(file, "aux3d.out"))
                .filter(all -> all.length > 0 && all.length == 1 + all[0] + count)
                .ifPresent(all -> fields.put(
                        "depth",
                        Arrays.stream(all, all.length - count, all.length)
                                .map(Math::abs)
                                .toArray()));
        return elements.domain(
                cells,
                longitudes.size(),
                Points.ofDegrees(longitudes.toDoubleArray(), latitudes.toDoubleArray()),
                fields,
                file);
    }

    private static void readCounted(InputFile file, String things, Consumer<Lines> each) {
        file.readText(text -> {
            Lines lines = Lines.ofTable(text, file);
            int count = lines.next("the number of " + things).count(0);
            String all = "its " + Wording.number(count) + " " + things;
            for (int n = 0; n < count; n++) {
                each.accept(lines.next("the last of " + all));
            }
            lines.expectEnd(all);
            return count;
        });
    }

    private static Optional<double[]> column(InputFile file) {
        if (!file.exists()) {
            return Optional.empty();
        }
        var values = new DoubleArrayList();
        NumberRows.read(file, (row, place) -> values.addElements(values.size(), row));
        return Optional.of(values.toDoubleArray());
    }
}
