package org.ballastsim.scenarios.internal.graph;

import java.util.regex.Pattern;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.nio.graphml.GraphMLImporter;

/** GraphML, as NetworkX, igraph and Gephi write it. */
final class GraphMlFormat implements GraphFormat {
    private static final Pattern UNDIRECTED = Pattern.compile("edgedefault\\s*=\\s*[\"']undirected");

    @Override
    public String name() {
        return "graphml";
    }

    @Override
    public String description() {
        return "GraphML; data on nodes become fields, and an edge's weight its link's";
    }

    @Override
    public boolean recognises(String head) {
        return head.stripLeading().startsWith("<");
    }

    @Override
    public GraphData read(InputFile file) {
        String text = AttributedGraph.text(file);
        if (text.contains("<!DOCTYPE")) {
            // Its entities could read other files or reach the network.
            throw file.line(0).error("GraphML with a DOCTYPE is not read; remove that declaration");
        }
        var importer = new GraphMLImporter<String, DefaultWeightedEdge>();
        importer.setVertexFactory(id -> id);
        importer.setSchemaValidation(false);
        return new AttributedGraph(!UNDIRECTED.matcher(text).find(), false).read(importer, text, file);
    }
}
