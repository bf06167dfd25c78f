package org.ballastsim.partitioners.internal.placement;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Placement;
import org.jspecify.annotations.Nullable;

/** The placements that launchers know, and the files in which they read any other. */
public final class Placements {
    public static final List<String> FIXED = List.of("smp", "round_robin", "folded");
    public static final List<String> NAMES =
            Stream.concat(FIXED.stream(), Stream.of("optimised")).toList();

    private Placements() {}

    /** Makes the placement of a name in {@link #FIXED}. */
    public static Placement fixed(String name, int ranks, int ranksPerNode) {
        int nodes = Placement.inOrder(ranksPerNode).nodesFor(ranks);
        if (name.equals("smp")) {
            return Placement.inOrder(ranksPerNode);
        }
        int[] nodeOf = new int[ranks];
        Arrays.setAll(
                nodeOf,
                rank -> name.equals("folded") && rank / nodes % 2 == 1 ? nodes - 1 - rank % nodes : rank % nodes);
        return Placement.of(ranksPerNode, nodeOf);
    }

    /** Reads the lines of a MPICH_RANK_ORDER file, whose ranks fill the nodes in the order in which they stand. */
    public static Placement read(List<String> lines, IntFunction<Place> places, int ranks, int ranksPerNode) {
        int[] nodes = new int[ranks];
        Arrays.fill(nodes, -1);
        int seen = 0;
        for (int line = 0; line < lines.size(); line++) {
            Place place = places.apply(line + 1);
            for (String word : Pattern.compile("[^\\s,;]+")
                    .matcher(lines.get(line).replaceFirst("#.*", ""))
                    .results()
                    .map(MatchResult::group)
                    .toList()) {
                for (int rank : range(word, ranks, place)) {
                    if (nodes[rank] >= 0) {
                        throw new BadInputException(place, "rank " + rank + " comes a second time");
                    }
                    nodes[rank] = seen++ / ranksPerNode;
                }
            }
        }
        if (seen < ranks) {
            throw new BadInputException(
                    places.apply(0), "it lists " + Wording.count(seen, "rank") + ", but the variant has " + ranks);
        }
        return Placement.of(ranksPerNode, nodes);
    }

    private static int[] range(String word, int ranks, Place place) {
        Matcher ends = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?").matcher(word);
        if (!ends.matches()) {
            throw new BadInputException(place, Wording.quote(word) + " is neither a rank nor a range such as 0-15");
        }
        int first = Integer.parseInt(ends.group(1));
        int last = ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
        if (Math.max(first, last) >= ranks) {
            throw new BadInputException(
                    place, "there is no rank " + Math.max(first, last) + "; the variant has " + ranks + ", from 0");
        }
        return IntStream.rangeClosed(0, Math.abs(last - first))
                .map(n -> first + n * Integer.signum(last - first))
                .toArray();
    }

    /** The files that launchers read. */
    public enum Launcher {
        /** Cray MPICH's MPICH_RANK_ORDER. */
        RANK_ORDER,
        /** Open MPI's rank file. */
        RANKFILE;

        /**
         * Writes the file, and returns notes on how to launch with it.
         *
         * @param threads the cores that each rank needs
         * @param file where {@code out} leads, or null for standard output
         */
        public List<String> write(Placement placement, int ranks, int threads, @Nullable Path file, PrintWriter out) {
            var files = new RankFiles(placement, ranks, threads, file == null ? "FILE" : file.toString());
            return this == RANKFILE ? files.writeRankFile(out) : files.writeRankOrder(out);
        }
    }
}
