package org.ballastsim.formats.internal.graph;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.nio.dot.DOTImporter;

/** Graphviz's language. */
final class DotFormat extends NamedPlugin implements GraphFormat {
    private static final Pattern START =
            Pattern.compile("(?is)(?:\\s++|/\\*.*?\\*/|(?://|#)[^\\r\\n]*+)*+(strict\\s++)?(di)?graph\\b");

    private static final Pattern STRING_OR_EXPONENT =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|=[ \\t]*+(-?[\\d.]++[eE][-+]?\\d++)");

    DotFormat() {
        super("dot", "Graphviz; attributes of nodes become fields, and an edge's weight its link's");
    }

    @Override
    public boolean recognises(String head, InputFile file) {
        return START.matcher(head).lookingAt();
    }

    @Override
    public GraphData read(BufferedReader reader, InputFile file) throws IOException {
        // Programs write 1e-05, which DOT has no form for unless it is in quotes.
        String text = STRING_OR_EXPONENT
                .matcher(IOUtils.toString(reader) + "\n")
                .replaceAll(found -> found.group(1) == null ? "$0" : "=\"$1\"");
        Matcher start = START.matcher(text);
        var importer = new DOTImporter<String, DefaultWeightedEdge>();
        importer.setVertexFactory(id -> id);
        boolean known = start.lookingAt();
        return new AttributedGraph(known && start.group(2) != null, known && start.group(1) != null)
                .read(importer, text, file);
    }
}
