package org.ballastsim.formats.internal.graph;

import java.util.List;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.InputFile;

/** Reads a graph file of any kind. Its content tells which, since METIS files go by many endings. */
public final class GraphFiles {
    public static final List<GraphFormat> FORMATS =
            List.of(new GraphMlFormat(), new DotFormat(), new EdgeListFormat(), new MetisFormat());

    private static final int HEAD = 1 << 16;

    private GraphFiles() {}

    public static GraphData read(InputFile file) {
        if (NetCdf.isOne(file) || file.head().contains("$MeshFormat")) {
            throw file.error("this is not a graph, but may be a mesh; name it with mesh:");
        }
        // It is opened once, since it may be a pipe.
        return file.readText(text -> {
            char[] start = new char[HEAD];
            text.mark(HEAD);
            String head = new String(start, 0, Math.max(0, text.read(start)));
            text.reset();
            return formatOf(head, file).read(text, file);
        });
    }

    private static GraphFormat formatOf(String head, InputFile file) {
        if (head.isBlank()) {
            throw file.error("the file is empty");
        }
        return FORMATS.stream()
                .filter(format -> format.recognises(head, file))
                .findFirst()
                .orElseThrow(() -> file.error("this is not a graph in METIS, DOT, GraphML or edge-list form;"
                        + " a METIS file starts with its numbers"
                        + " of vertices and edges, and its comments start with %"));
    }
}
