package org.ballastsim.partitioners.internal.external;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A program that reads a graph file and writes a part for each vertex. */
public enum GraphProgram {
    METIS(List.of("gpmetis")) {
        @Override
        List<String> arguments(int ranks, double imbalance) {
            return List.of("-ufactor=" + Math.max(1, Math.round(1000 * imbalance)), GRAPH, "" + ranks);
        }

        @Override
        void write(WetGraph graph, PrintWriter out) {
            graph.writeMetis(out);
        }

        @Override
        int[] parts(Stream<String> lines) {
            return lines.mapToInt(Integer::parseInt).toArray();
        }
    },

    SCOTCH(List.of("scotch_gpart", "gpart")) {
        @Override
        List<String> arguments(int ranks, double imbalance) {
            return List.of("" + ranks, GRAPH, result(ranks), "-b" + imbalance, "-Cd");
        }

        @Override
        void write(WetGraph graph, PrintWriter out) {
            graph.writeScotch(out);
        }

        /** A count, and then each vertex with its part. */
        @Override
        int[] parts(Stream<String> lines) {
            return lines.skip(1)
                    .map(line -> line.strip().split("\\s+", -1))
                    .sorted(Comparator.comparingInt(words -> Integer.parseInt(words[0])))
                    .mapToInt(words -> Integer.parseInt(words[1]))
                    .toArray();
        }
    };

    static final String GRAPH = "graph";

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> names;

    GraphProgram(List<String> names) {
        this.names = names;
    }

    /** The name that gpmetis gives its result. */
    static String result(int ranks) {
        return GRAPH + ".part." + ranks;
    }

    /**
     * Takes out of a program's environment what would make one graph give different partitions. Scotch 7 starts a
     * thread for each core, and its {@code -Cd} fixes the result only for one number of threads. METIS needs nothing,
     * since its seed is fixed, unless it was built with OpenMP.
     */
    static void makeRepeatable(Map<String, String> environment) {
        environment.keySet().removeIf(name -> name.startsWith("SCOTCH_"));
        environment.put("SCOTCH_PTHREAD_NUMBER", "1");
        environment.put("OMP_NUM_THREADS", "1");
    }

    /** Its name as a partitioner, and as a Debian package. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The names under which it is installed. */
    List<String> names() {
        return names;
    }

    abstract List<String> arguments(int ranks, double imbalance);

    abstract void write(WetGraph graph, PrintWriter out);

    abstract int[] parts(Stream<String> lines);
}
