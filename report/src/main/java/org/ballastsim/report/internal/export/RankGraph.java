package org.ballastsim.report.internal.export;

import java.io.PrintWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.AttributeType;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.dot.DOTExporter;
import org.jgrapht.nio.graphml.GraphMLExporter;
import org.jgrapht.nio.graphml.GraphMLExporter.AttributeCategory;

/** Who sends how much to whom over a whole run, collectives included. */
final class RankGraph {
    private static final int BYTES_AN_EDGE = 320;

    private final Graph<Integer, DefaultWeightedEdge> graph =
            new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
    private final Map<DefaultWeightedEdge, Long> messages = new HashMap<>();
    private final TimeSplit split;

    /** {@code replay} plays the run into the timeline that it is given. */
    RankGraph(PreparedRun prepared, Consumer<Timeline> replay) {
        int ranks = prepared.schedule().ranks();
        IntStream.range(0, ranks).forEach(graph::addVertex);
        split = new TimeSplit(ranks, prepared.machine());
        Map<Traffic, Long> runs = new LinkedHashMap<>();
        int[] counting = {0};
        replay.accept(split.andThen((step, timeStep, entry, exit) -> {
            // Counting runs is quick and adding messages slow, but what changes with the step must not pile up.
            if (timeStep != counting[0] && step.sent().stream().anyMatch(traffic -> !runs.containsKey(traffic))) {
                addAll(runs);
                counting[0] = timeStep;
            }
            step.sent().forEach(traffic -> runs.merge(traffic, 1L, Long::sum));
        }));
        addAll(runs);
    }

    private void addAll(Map<Traffic, Long> runs) {
        runs.forEach((traffic, times) -> {
            Heap.require(
                    (double) BYTES_AN_EDGE * (traffic.totalMessages() - messages.size()),
                    () -> "the graph of the ranks");
            for (int rank = 0; rank < traffic.ranks(); rank++) {
                for (int n = 0; n < traffic.sends(rank); n++) {
                    add(rank, traffic.destination(rank, n), times, traffic.bytes(rank, n));
                }
            }
        });
        runs.clear();
    }

    private void add(int from, int to, long times, double bytes) {
        DefaultWeightedEdge edge = graph.getEdge(from, to);
        if (edge == null) {
            edge = graph.addEdge(from, to);
            graph.setEdgeWeight(edge, 0);
        }
        graph.setEdgeWeight(edge, graph.getEdgeWeight(edge) + (double) times * bytes);
        messages.merge(edge, times, Long::sum);
    }

    private Map<String, Attribute> ofRank(int rank) {
        return new TreeMap<>(Map.of(
                "compute_s", DefaultAttribute.createAttribute(Picoseconds.toSeconds(split.compute()[rank])),
                "wait_s", DefaultAttribute.createAttribute(Picoseconds.toSeconds(split.waiting()[rank]))));
    }

    /** Bytes are not called weight, since Graphviz would lay the graph out by it, and overflow. */
    private Map<String, Attribute> ofEdge(DefaultWeightedEdge edge) {
        return new TreeMap<>(Map.of(
                "bytes", DefaultAttribute.createAttribute(Math.round(graph.getEdgeWeight(edge))),
                "messages", DefaultAttribute.createAttribute(messages.getOrDefault(edge, 0L))));
    }

    public void writeDot(PrintWriter out) {
        var exporter = new DOTExporter<Integer, DefaultWeightedEdge>(String::valueOf);
        exporter.setVertexAttributeProvider(this::ofRank);
        exporter.setEdgeAttributeProvider(this::ofEdge);
        exporter.exportGraph(graph, out);
    }

    public void writeGraphMl(PrintWriter out) {
        var exporter = new GraphMLExporter<Integer, DefaultWeightedEdge>(String::valueOf);
        exporter.registerAttribute("compute_s", AttributeCategory.NODE, AttributeType.DOUBLE);
        exporter.registerAttribute("wait_s", AttributeCategory.NODE, AttributeType.DOUBLE);
        exporter.registerAttribute("bytes", AttributeCategory.EDGE, AttributeType.LONG);
        exporter.registerAttribute("messages", AttributeCategory.EDGE, AttributeType.LONG);
        exporter.setVertexAttributeProvider(this::ofRank);
        exporter.setEdgeAttributeProvider(this::ofEdge);
        exporter.exportGraph(graph, out);
    }
}
