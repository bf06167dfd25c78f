package org.ballastsim.formats.internal.graph;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Lines;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;

/** A table with a row for each link. JGraphT's CSV importer needs to be told the separator, and takes no header. */
final class EdgeListFormat extends NamedPlugin implements GraphFormat {
    /** Bare numbers could as well be a METIS graph, so a file with no header needs one of these endings. */
    private static final List<String> ENDINGS = List.of("edges", "edgelist", "csv", "tsv");

    private static final List<String> COLUMNS = List.of("(?i)source|from|src", "(?i)target|to|dst", "(?i)weight");

    EdgeListFormat() {
        super("edge_list", "rows of source, target and perhaps weight; the cells are the vertices in rising order");
    }

    @Override
    public boolean recognises(String head, InputFile file) {
        return ENDINGS.contains(file.extension())
                || columns(Lines.headerOf(head)).isPresent();
    }

    /** Where the source, the target and the weight are, if the header names the first two. */
    private static Optional<int[]> columns(List<String> header) {
        int[] found = COLUMNS.stream()
                .mapToInt(name -> IntStream.range(0, header.size())
                        .filter(n -> header.get(n).matches(name))
                        .findFirst()
                        .orElse(-1))
                .toArray();
        return found[0] < 0 || found[1] < 0 ? Optional.empty() : Optional.of(found);
    }

    @Override
    public GraphData read(BufferedReader text, InputFile file) throws IOException {
        Lines lines = Lines.ofTable(text, file).next("its first link");
        int width = lines.words().size();
        Optional<int[]> inHeader = columns(lines.header());
        int[] columns = inHeader.orElse(new int[] {0, 1, width > 2 ? 2 : -1});
        boolean named = inHeader.isPresent();
        if (named && lines.header().size() > 2 && columns[2] < 0 && !hasOnlyLabels(lines, columns)) {
            throw file.error(lines.titleLine(), "no column is called weight; rename one, or leave the others out");
        }
        var ends = new IntArrayList();
        var weights = new DoubleArrayList();
        do {
            if (lines.words().size() > (named ? lines.header().size() : Math.min(3, width))) {
                throw lines.error("this row has " + lines.words().size() + " values, which is too many; a link is a"
                        + " source, a target and perhaps a weight, with a decimal point");
            }
            ends.add(lines.whole(columns[0], 0, Integer.MAX_VALUE));
            ends.add(lines.whole(columns[1], 0, Integer.MAX_VALUE));
            weights.add(columns[2] < 0 ? 1 : lines.number(columns[2]));
            if (weights.getDouble(weights.size() - 1) < 0) {
                throw lines.error("a weight cannot be negative");
            }
        } while (lines.advance());
        var graph = new DirectedWeightedPseudograph<Integer, DefaultWeightedEdge>(DefaultWeightedEdge.class);
        ends.intStream().sorted().forEach(graph::addVertex);
        for (int n = 0; n < weights.size(); n++) {
            graph.setEdgeWeight(graph.addEdge(ends.getInt(2 * n), ends.getInt(2 * n + 1)), weights.getDouble(n));
        }
        return GraphData.of(graph, Map.of(), file.line(0));
    }

    /** A further column of numbers may be the weights, under another name. */
    private static boolean hasOnlyLabels(Lines lines, int[] columns) {
        return IntStream.range(0, lines.words().size())
                .filter(n -> n != columns[0] && n != columns[1])
                .allMatch(n -> Numbers.parse(lines.words().get(n)).isEmpty());
    }
}
