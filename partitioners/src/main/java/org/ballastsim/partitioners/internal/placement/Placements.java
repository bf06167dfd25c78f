package org.ballastsim.partitioners.internal.placement;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Placement;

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

        /** Writes the file, and returns notes on what else the user has to set. */
        public List<String> write(Placement placement, int ranks, PrintWriter out) {
            Groups byNode = placement.byNode(ranks);
            if (this == RANKFILE) {
                int[] taken = new int[byNode.count()];
                IntStream.range(0, ranks)
                        .forEach(rank -> out.print("rank " + rank + "=+n" + placement.nodeOf(rank) + " slot="
                                + taken[placement.nodeOf(rank)]++ + "\n"));
                return List.of("Start it with: mpirun -n " + ranks + " --rankfile FILE");
            }
            if (IntStream.range(0, byNode.count() - 1).anyMatch(node -> byNode.size(node) < placement.ranksPerNode())) {
                // Only round_robin and folded leave room on several nodes, and optimised may have chosen one of them.
                boolean folded =
                        IntStream.range(0, ranks).anyMatch(rank -> placement.nodeOf(rank) != rank % byNode.count());
                throw new BadInputException(
                        "this placement is " + FIXED.get(folded ? 2 : 1) + ", with nodes that are not full, which"
                                + " MPICH_RANK_ORDER cannot say; set MPICH_RANK_REORDER_METHOD=" + (folded ? 2 : 0)
                                + " and use no file, or write it --as rankfile");
            }
            IntStream.range(0, byNode.count())
                    .forEach(node -> out.print(IntStream.range(byNode.start(node), byNode.end(node))
                            .mapToObj(position -> "" + byNode.member(position))
                            .collect(Collectors.joining(",", "", "\n"))));
            return List.of("Name it MPICH_RANK_ORDER, set MPICH_RANK_REORDER_METHOD=3, and start "
                    + placement.ranksPerNode() + " ranks on a node.");
        }
    }
}
