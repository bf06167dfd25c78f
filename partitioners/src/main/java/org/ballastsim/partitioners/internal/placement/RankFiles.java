package org.ballastsim.partitioners.internal.placement;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Placement;

/**
 * Writes a placement for a launcher. Each method returns the lines that say how to launch with its file.
 *
 * @param threads the cores that each rank needs
 * @param file the name of the file in those lines
 */
record RankFiles(Placement placement, int ranks, int threads, String file) {
    /** Open MPI's form, in which {@code +n0} is the first node of the job, and a slot is a list of its cores. */
    List<String> writeRankFile(PrintWriter out) {
        long[] taken = new long[nodes()];
        for (int rank = 0; rank < ranks; rank++) {
            int node = placement.nodeOf(rank);
            long first = taken[node];
            taken[node] += threads;
            out.print("rank " + rank + "=+n" + node + " slot=" + first + (threads > 1 ? "-" + (taken[node] - 1) : "")
                    + "\n");
        }
        String mpirun = "mpirun -n " + ranks + (threads > 1 ? " -x OMP_NUM_THREADS=" + threads : "");
        return List.of(
                "Start it in a batch job that has " + Wording.count(nodes(), "whole node") + ", with at least "
                        + Wording.count((long) fullestNode() * threads, "core") + " on each:",
                "  Slurm:       salloc --exclusive " + slurmSize(),
                "  Open MPI 4:  " + mpirun + " --rankfile " + Wording.shellWord(file) + " PROGRAM",
                "  Open MPI 5:  " + mpirun + " --map-by rankfile:file=" + Wording.shellWord(file) + " PROGRAM",
                "In the file, +n0 is the job's first host. Outside a batch job, give Open MPI 5 a --hostfile;"
                        + " for Open MPI 4,",
                "replace +n0 and the like with the names of the hosts.");
    }

    /** Cray MPICH's form, whose ranks take the places that the launcher has made, node by node. */
    List<String> writeRankOrder(PrintWriter out) {
        Groups byNode = placement.byNode(ranks);
        if (IntStream.range(0, nodes() - 1).anyMatch(node -> byNode.size(node) < placement.ranksPerNode())) {
            // Only round_robin and folded leave room on several nodes, and optimised may have chosen one of them.
            boolean folded = IntStream.range(0, ranks).anyMatch(rank -> placement.nodeOf(rank) != rank % nodes());
            throw new BadInputException("this placement is " + Placements.FIXED.get(folded ? 2 : 1)
                    + ", with nodes that are not full, which MPICH_RANK_ORDER cannot say; set"
                    + " MPICH_RANK_REORDER_METHOD=" + (folded ? 2 : 0) + " and use no file, or write it --as rankfile");
        }
        IntStream.range(0, nodes())
                .forEach(node -> out.print(IntStream.range(byNode.start(node), byNode.end(node))
                        .mapToObj(position -> "" + byNode.member(position))
                        .collect(Collectors.joining(",", "", "\n"))));
        // If the last node is not full, block would even the ranks out, and block,pack would fill every core.
        String distribution = ranks % fullestNode() == 0 ? "block" : "plane=" + fullestNode();
        return List.of(
                "Name it MPICH_RANK_ORDER, in the job's working folder. Only Cray MPICH reads it.",
                "Start it in a batch job, filling each node with " + Wording.count(fullestNode(), "rank")
                        + " before the next:",
                "  salloc --exclusive " + slurmSize(),
                "  MPICH_RANK_REORDER_METHOD=3 " + (threads > 1 ? "OMP_NUM_THREADS=" + threads + " " : "") + "srun "
                        + slurmSize() + " --ntasks=" + ranks + " --distribution=" + distribution + " PROGRAM");
    }

    private int nodes() {
        return placement.nodesFor(ranks);
    }

    /** The most ranks on any node. */
    private int fullestNode() {
        return IntStream.range(0, nodes())
                .map(placement.byNode(ranks)::size)
                .max()
                .orElseThrow();
    }

    private String slurmSize() {
        return "--nodes=" + nodes() + " --ntasks-per-node=" + fullestNode()
                + (threads > 1 ? " --cpus-per-task=" + threads : "");
    }
}
