package org.ballastsim.partitioners.internal.bisection;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.balance.Weights;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** Halves the ranks and shares the weight between the halves, again and again. Any number of ranks will do. */
public final class BisectionPartitioner extends NamedPlugin implements Partitioner {
    /** The memory that a cell takes: its place in the order along each axis, its weight and its running total. */
    private static final int BYTES_A_CELL = 40;

    /** The same with its share of the coarser graphs, as measured with four links a cell. */
    private static final int BYTES_A_GRAPH_CELL = 200;

    public BisectionPartitioner() {
        super(
                "bisection",
                "recursive halving by weight: by coordinates where there are some, or else by the graph",
                Weights.KEY);
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Domain domain = request.domain();
        int ranks = request.ranks();
        boolean byGraph = domain.axes() == 0 && domain.topology() instanceof Mesh;
        Weights.requireRoom(domain, byGraph ? BYTES_A_GRAPH_CELL : BYTES_A_CELL);
        int[] cells = domain.wetCells();
        Weights weights = Weights.of(request, Groups.singles(cells));
        Bisector bisector =
                byGraph ? new GraphBisector((Mesh) domain.topology(), cells) : new CoordinateBisector(domain, cells);
        int[] cuts = new int[ranks + 1];
        cuts[ranks] = cells.length;
        // Each level of halving goes through all the cells once.
        double total = (double) cells.length * (Integer.SIZE - Integer.numberOfLeadingZeros(ranks - 1));
        double[] done = new double[1];
        divide(bisector, weights, cuts, 0, ranks, count -> {
            done[0] += count;
            request.progress(done[0] / total);
        });

        int[] rankOfCell = new int[domain.cells()];
        Arrays.fill(rankOfCell, Partition.UNOWNED);
        for (int rank = 0; rank < ranks; rank++) {
            for (int position = cuts[rank]; position < cuts[rank + 1]; position++) {
                rankOfCell[cells[bisector.order()[position]]] = rank;
            }
        }
        return Partition.byCell(ranks, rankOfCell);
    }

    /** Fills in the cuts between two that are known. */
    private static void divide(
            Bisector bisector, Weights weights, int[] cuts, int low, int high, IntConsumer cellsDone) {
        int from = cuts[low];
        int to = cuts[high];
        if (to - from <= high - low) {
            for (int rank = low + 1; rank < high; rank++) {
                cuts[rank] = Math.min(to, cuts[rank - 1] + 1);
            }
        } else if (high - low > 1) {
            int middle = (low + high) / 2;
            int before = middle - low;
            int after = high - middle;
            cuts[middle] = bisector.bisect(
                    from,
                    to,
                    order -> from + weights.along(order, from, to).divide(0, before, after, before, to - from - after));
            cellsDone.accept(to - from);
            divide(bisector, weights, cuts, low, middle, cellsDone);
            divide(bisector, weights, cuts, middle, high, cellsDone);
        }
    }
}
