package org.ballastsim.scenarios.internal.graph;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.nio.dot.DOTImporter;

/** Graphviz's language. */
final class DotFormat implements GraphFormat {
    private static final Pattern START =
            Pattern.compile("(?is)(?:\\s++|/\\*.*?\\*/|(?://|#)[^\\r\\n]*+)*+(strict\\s++)?(di)?graph\\b");

    @Override
    public String name() {
        return "dot";
    }

    @Override
    public String description() {
        return "Graphviz; attributes of nodes become fields, and an edge's weight its link's";
    }

    @Override
    public boolean recognises(String head) {
        return START.matcher(head).lookingAt();
    }

    @Override
    public GraphData read(InputFile file) {
        String text = AttributedGraph.text(file) + "\n";
        Matcher start = START.matcher(text);
        var importer = new DOTImporter<String, DefaultWeightedEdge>();
        importer.setVertexFactory(id -> id);
        boolean known = start.lookingAt();
        return new AttributedGraph(known && start.group(2) != null, known && start.group(1) != null)
                .read(importer, text, file);
    }
}
