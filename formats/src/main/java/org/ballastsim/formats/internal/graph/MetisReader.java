package org.ballastsim.formats.internal.graph;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.formats.internal.field.FieldValues;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Lines;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;

/** Reads one METIS graph file. JGraphT has no importer for them, and its graphs would be too large for big meshes. */
final class MetisReader {
    private static final int MOST_WEIGHTS = 1024;
    private static final int BYTES_AN_EDGE = 72;

    private static final String HINT = " (a list of links needs the header source,target)";

    private final InputFile file;
    private final IntArrayList from = new IntArrayList();
    private final IntArrayList to = new IntArrayList();
    private final DoubleArrayList weights = new DoubleArrayList();
    private final IntArrayList lineOfVertex = new IntArrayList();
    private final Map<String, DoubleArrayList> columns = new LinkedHashMap<>();

    /** The weights of the edges that only their lower vertex has listed so far. */
    private final Long2DoubleOpenHashMap unanswered = new Long2DoubleOpenHashMap();

    private int line;
    private int headerLine;
    private int vertices;
    private double edges;
    private boolean edgeWeights;

    MetisReader(InputFile file) {
        this.file = file;
    }

    GraphData read(BufferedReader text) throws IOException {
        Lines lines = Lines.ofTable(text, file);
        while (lines.advanceEvenToEmpty()) {
            line = lines.place().line();
            List<String> words = lines.words();
            // Between the header and the last vertex, an empty line is a vertex with no neighbours.
            if (headerLine > 0 && lineOfVertex.size() < vertices) {
                vertex(words);
            } else if (!words.isEmpty() && headerLine == 0) {
                header(words);
            } else if (!words.isEmpty()) {
                throw error("there are more lines than the header's " + Wording.number(vertices)
                        + " vertices; note that an empty line counts as a vertex");
            }
        }
        checkComplete();
        Map<String, FieldValues> fields = new LinkedHashMap<>();
        columns.forEach((name, values) -> fields.put(name, new FieldValues(values.toDoubleArray(), file.name())));
        Optional.ofNullable(fields.get("weight1")).ifPresent(first -> fields.put("weight", first));
        return new GraphData(new Mesh(vertices, from.toIntArray(), to.toIntArray(), weights.toDoubleArray()), fields);
    }

    private void header(List<String> words) {
        headerLine = line;
        String format = words.size() > 2 ? words.get(2) : "0";
        if (words.size() < 2 || words.size() > 4 || !format.matches("[01]{1,3}")) {
            throw error("expected a METIS header: vertices, edges, and perhaps a format such as 011 and the number of"
                    + " weights");
        }
        vertices = Limits.cells(whole(words.get(0), 1, Double.MAX_VALUE, "the number of vertices"), file.line(line));
        edges = whole(words.get(1), 0, Limits.ARRAY / 2.0, "the number of edges");
        Heap.require(BYTES_AN_EDGE * edges, () -> file.name() + ", with " + Wording.number(edges) + " edges,");
        int flags = Integer.parseInt(format, 2);
        edgeWeights = (flags & 1) != 0;
        if ((flags & 4) != 0) {
            columns.put("size", new DoubleArrayList());
        }
        int count = words.size() > 3 ? (int) whole(words.get(3), 0, MOST_WEIGHTS, "the number of weights") : 0;
        if ((flags & 2) == 0 && count > 0) {
            throw error("the header counts vertex weights, but its format has none; make the format's middle digit 1");
        }
        for (int n = 1; (flags & 2) != 0 && n <= Math.max(1, count); n++) {
            columns.put("weight" + n, new DoubleArrayList());
        }
    }

    private void vertex(List<String> words) {
        int vertex = lineOfVertex.size();
        lineOfVertex.add(line);
        int stride = edgeWeights ? 2 : 1;
        if (words.size() < columns.size() || (words.size() - columns.size()) % stride != 0) {
            throw error("by the header, a vertex has " + Wording.count(columns.size(), "number") + " of its own and "
                    + stride + " for each neighbour, but this line has " + words.size()
                    + (words.isEmpty() ? "; an empty line counts as a vertex" : ""));
        }
        int next = 0;
        for (DoubleArrayList column : columns.values()) {
            column.add(weight(words.get(next++)));
        }
        for (; next < words.size(); next += stride) {
            int other = (int) whole(words.get(next), 1, vertices, "a neighbour") - 1;
            edge(vertex, other, edgeWeights ? weight(words.get(next + 1)) : 1);
        }
    }

    private void edge(int vertex, int other, double weight) {
        long key = (long) Math.min(vertex, other) << Integer.SIZE | Math.max(vertex, other);
        if (other == vertex) {
            throw error("vertex " + (vertex + 1) + " lists itself; vertices count from 1");
        } else if (other > vertex) {
            if (unanswered.containsKey(key)) {
                throw error("vertex " + (vertex + 1) + " lists " + (other + 1) + " twice; list it once");
            }
            unanswered.put(key, weight);
            from.add(vertex);
            to.add(other);
            weights.add(weight);
        } else if (!unanswered.containsKey(key)) {
            throw oneSided(vertex, other);
        } else if (unanswered.remove(key) != weight) {
            throw error("the edge to vertex " + (other + 1) + " has another weight on line "
                    + lineOfVertex.getInt(other) + "; give it the same at both ends");
        }
    }

    private void checkComplete() {
        if (headerLine == 0) {
            throw file.error("the file has only comments");
        }
        if (lineOfVertex.size() < vertices) {
            throw error("the file ends after " + Wording.number(lineOfVertex.size()) + " of the header's "
                    + Wording.number(vertices) + " vertices; is it cut short?");
        }
        if (!unanswered.isEmpty()) {
            long key = unanswered.keySet().longStream().min().orElseThrow();
            throw oneSided((int) (key >> Integer.SIZE), (int) key);
        }
        if (from.size() != edges) {
            throw file.error(
                    headerLine,
                    "the header says " + Wording.number(edges) + " edges, but there are " + Wording.number(from.size())
                            + "; count each once, not from both ends");
        }
    }

    private BadInputException oneSided(int vertex, int other) {
        return file.error(
                lineOfVertex.getInt(vertex),
                "vertex " + (vertex + 1) + " lists " + (other + 1) + ", but line " + lineOfVertex.getInt(other)
                        + " does not list it back; give every edge once at each end,"
                        + " and no empty line that is not a vertex");
    }

    private double whole(String word, double least, double most, String what) {
        double value = Numbers.parse(word).orElse(Double.NaN);
        if (value != Math.rint(value) || value < least || value > most) {
            throw error(what + " is " + Wording.quote(word) + ", but must be a whole number from "
                    + Wording.number(least) + (most < Double.MAX_VALUE ? " to " + Wording.number(most) : ""));
        }
        return value;
    }

    private double weight(String word) {
        double value = Numbers.parse(word).orElse(Double.NaN);
        if (!Double.isFinite(value) || value < 0) {
            throw error("the weight " + Wording.quote(word) + " is not a number from 0 up");
        }
        return value;
    }

    /** A list of links starts with a low vertex, which reads as the number of them. */
    private BadInputException error(String problem) {
        return file.error(line, problem + (vertices <= 1 ? HINT : ""));
    }
}
