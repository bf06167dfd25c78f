package org.ballastsim.formats.internal.graph;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.nio.graphml.GraphMLImporter;

/** GraphML, as NetworkX, igraph and Gephi write it. */
final class GraphMlFormat extends NamedPlugin implements GraphFormat {
    private static final Pattern UNDIRECTED = Pattern.compile("edgedefault\\s*=\\s*[\"']undirected");

    private static final Pattern KEY = Pattern.compile("<key\\s[^<>]*+");
    private static final Pattern ID = Pattern.compile("\\sid\\s*=\\s*(\"[^\"]*\"|'[^']*')");

    GraphMlFormat() {
        super("graphml", "GraphML; data on nodes become fields, and an edge's weight its link's");
    }

    @Override
    public boolean recognises(String head, InputFile file) {
        return head.stripLeading().startsWith("<") && head.contains("graphml");
    }

    @Override
    public GraphData read(BufferedReader reader, InputFile file) throws IOException {
        String text = KEY.matcher(IOUtils.toString(reader) + "\n")
                .replaceAll(key -> Matcher.quoteReplacement(completed(key.group())));
        if (text.contains("<!DOCTYPE")) {
            // Its entities could read other files or reach the network.
            throw file.error("GraphML with a DOCTYPE is not read; remove that declaration");
        }
        var importer = new GraphMLImporter<String, DefaultWeightedEdge>();
        importer.setVertexFactory(id -> id);
        importer.setSchemaValidation(false);
        return new AttributedGraph(!UNDIRECTED.matcher(text).find(), false).read(importer, text, file);
    }

    /** A key may leave out what it is for, which means all, and its name. JGraphT would then drop its data. */
    private static String completed(String key) {
        Matcher id = ID.matcher(key);
        return "<key" + (key.matches("(?s).*\\sfor\\s*=.*") ? "" : " for=\"all\"")
                + (key.contains("attr.name") || !id.find() ? "" : " attr.name=" + id.group(1))
                + key.substring("<key".length());
    }
}
