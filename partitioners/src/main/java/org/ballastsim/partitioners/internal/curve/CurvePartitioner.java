package org.ballastsim.partitioners.internal.curve;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.balance.Weights;
import org.ballastsim.partitioners.internal.tiling.GridOptions;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** Lines cells or blocks up along a space-filling curve, and cuts the line so that the heaviest piece is lightest. */
public final class CurvePartitioner extends NamedPlugin implements Partitioner {
    /** The memory that a cell takes: its place in four lists, its weight and its running total. */
    private static final int BYTES_A_CELL = 32;

    public static final Partitioner HILBERT = new CurvePartitioner("hilbert", "compact pieces", new HilbertCurve());
    public static final Partitioner MORTON =
            new CurvePartitioner("morton", "pieces may be disconnected", new MortonCurve());

    private final Curve curve;

    private CurvePartitioner(String name, String character, Curve curve) {
        super(
                name,
                "cells or blocks on a space-filling curve, cut for the best balance; " + character,
                Weights.KEY,
                "block",
                "max_blocks");
        this.curve = curve;
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Optional<Setting> block = request.options().find("block");
        Optional<Setting> maxBlocks = request.options().find("max_blocks");
        if (block.isEmpty() && maxBlocks.isPresent()) {
            throw maxBlocks.get().error("max_blocks needs a block size; add one, as in block: [10, 12]");
        }
        return block.isPresent() ? byBlock(request, block.get(), maxBlocks) : byCell(request);
    }

    private Partition byCell(PartitionRequest request) {
        int ranks = request.ranks();
        Weights.requireRoom(request.domain(), BYTES_A_CELL);
        int[] cells = wetCellsInOrder(request);
        int[] rankOfItem = assignRanks(request, Groups.singles(cells), ranks, Integer.MAX_VALUE);
        int[] rankOfCell = new int[request.domain().cells()];
        Arrays.fill(rankOfCell, Partition.UNOWNED);
        for (int item = 0; item < cells.length; item++) {
            rankOfCell[cells[item]] = rankOfItem[item];
        }
        return Partition.byCell(ranks, rankOfCell);
    }

    private int[] wetCellsInOrder(PartitionRequest request) {
        Domain domain = request.domain();
        if (domain.topology() instanceof Grid grid) {
            return alongCurve(new int[] {grid.size(0), grid.size(1), grid.size(2)}, domain::isWet);
        }
        if (domain.axes() == 0) {
            throw request.options()
                    .error(name() + " needs to know where the cells of a graph lie; add domain.coordinates, or use"
                            + " bisection");
        }
        int[] cells = domain.wetCells();
        return Arrays.stream(CurveWalk.points(curve, domain, cells))
                .map(n -> cells[n])
                .toArray();
    }

    private Partition byBlock(PartitionRequest request, Setting option, Optional<Setting> maxBlocks) {
        Grid grid = GridOptions.grid(request, option, "block");
        int[] block = GridOptions.read(option, grid, request.scope(), grid::size);
        int[] blocks = IntStream.range(0, Grid.AXES)
                .map(axis -> (grid.size(axis) - 1) / block[axis] + 1)
                .toArray();
        int count = blocks[0] * blocks[1] * blocks[2];
        Heap.require(
                16.0 * grid.cells() + (double) BYTES_A_CELL * count,
                () -> "balancing " + Wording.count(count, "block"));
        int[] blockOfCell = GridOptions.tileOfCell(grid, blocks, (axis, index) -> index / block[axis]);
        var wet = new BitSet();
        IntStream.range(0, grid.cells()).filter(request.domain()::isWet).forEach(cell -> wet.set(blockOfCell[cell]));
        int[] order = alongCurve(blocks, wet::get);

        int[] patchOfBlock = new int[count];
        Arrays.fill(patchOfBlock, Partition.UNOWNED);
        for (int patch = 0; patch < order.length; patch++) {
            patchOfBlock[order[patch]] = patch;
        }
        int[] patchOfCell = Arrays.stream(blockOfCell).map(b -> patchOfBlock[b]).toArray();
        int ranks = request.ranks();
        int most = maxBlocks.map(cap -> cap(cap, request, order.length)).orElse(Integer.MAX_VALUE);
        return new Partition(
                ranks, patchOfCell, assignRanks(request, Groups.by(patchOfCell, order.length), ranks, most));
    }

    private static int cap(Setting option, PartitionRequest request, int blocks) {
        int cap = request.scope().count(option, 1);
        int needed = (blocks - 1) / request.ranks() + 1;
        if (cap < needed) {
            throw option.error(Wording.count(blocks, "wet block") + " do not fit on "
                    + Wording.count(request.ranks(), "rank") + " at " + cap + " each; raise max_blocks to " + needed
                    + ", or use larger blocks");
        }
        return cap;
    }

    private int[] alongCurve(int[] size, IntPredicate wanted) {
        var order = new IntArrayList();
        CurveWalk.lattice(curve, size, point -> {
            if (wanted.test(point)) {
                order.add(point);
            }
        });
        return order.toIntArray();
    }

    /** The rank of each item, given in the order of the curve. */
    private static int[] assignRanks(PartitionRequest request, Groups items, int ranks, int most) {
        int[] inOrder = IntStream.range(0, items.count()).toArray();
        int[] cuts =
                Weights.of(request, items).along(inOrder, 0, inOrder.length).cut(ranks, most);
        int[] rankOfItem = new int[items.count()];
        for (int rank = 0; rank < ranks; rank++) {
            Arrays.fill(rankOfItem, cuts[rank], cuts[rank + 1], rank);
        }
        return rankOfItem;
    }
}
