package org.ballastsim.models.internal.nemo;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.partitioners.internal.tiling.WetCellTable;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;

/**
 * The rules by which NEMO 4.2 cuts a grid. The grid is the interior, without halos.
 *
 * @param grid a {@code tripoleT} fold is NEMO's T-point pivot, and a {@code tripole} one its F-point pivot
 * @param halo {@code nn_hls}
 * @param xios whether each row keeps a subdomain, as the XIOS output server needs
 */
record NemoLayout(Grid grid, int halo, boolean xios) {
    /** Cuts the grid into subdomains. Empty if one of them would be narrower than its halo. */
    public Optional<Tiling> tiling(int columns, int rows) {
        if (columns > grid.size(0) || rows > grid.size(1)) {
            return Optional.empty();
        }
        int[] widths = split(grid.size(0), columns);
        int[] heights = grid.boundary(1).isFold() && rows > 1 ? splitBelowFold(rows) : split(grid.size(1), rows);
        boolean fits =
                IntStream.concat(Arrays.stream(widths), Arrays.stream(heights)).allMatch(size -> size >= halo)
                        && Arrays.stream(heights).sum() == grid.size(1);
        return fits ? Optional.of(new Tiling(widths, heights)) : Optional.empty();
    }

    private static int largest(int cells, int pieces) {
        return (cells - 1) / pieces + 1;
    }

    private static int[] split(int cells, int pieces) {
        return IntStream.range(0, pieces)
                .map(n -> largest(cells, pieces) - (n <= (cells - 1) % pieces ? 0 : 1))
                .toArray();
    }

    /** The top row has the fold to pay for, so it is made as low as it may be. */
    private int[] splitBelowFold(int rows) {
        int most = largest(grid.size(1), rows);
        int shortfall = rows * most - grid.size(1);
        int top = Math.max(halo + (grid.boundary(1) == Boundary.TRIPOLE_T ? 2 : 1), most - shortfall);
        int lowered = shortfall - (most - top);
        return IntStream.range(0, rows)
                .map(row -> row == rows - 1 ? top : most - (row >= rows - 1 - lowered ? 1 : 0))
                .toArray();
    }

    /** The subdomains that need a rank, in the order of their ranks. */
    int[] needed(Tiling tiling, WetCellTable wetCells) {
        var kept = new BitSet();
        Arrays.stream(wetCells.wetTiles(tiling, 1)).forEach(kept::set);
        for (int first = 0; xios && first < tiling.count(); first += tiling.columns()) {
            if (kept.get(first, first + tiling.columns()).isEmpty()) {
                kept.set(first);
            }
        }
        return kept.stream().toArray();
    }

    /** Gives a rank to each needed subdomain. Spare ranks get subdomains of land, from the south-west. */
    Partition partition(Tiling tiling, int[] needed, int ranks) {
        IntStream land = IntStream.range(0, tiling.count()).filter(tile -> Arrays.binarySearch(needed, tile) < 0);
        return tiling.partition(
                IntStream.concat(Arrays.stream(needed), land).limit(ranks).toArray());
    }

    /** Whether NEMO, given this partition's layout and number of ranks, would make just this partition. */
    public boolean makes(Partition partition, Tiling tiling, Domain domain) {
        int[] needed = needed(tiling, new WetCellTable(domain, grid));
        return tiling(tiling.columns(), tiling.rows()).filter(tiling::hasCutsOf).isPresent()
                && needed.length <= partition.ranks()
                && Arrays.equals(tiling.owners(partition), tiling.owners(partition(tiling, needed, partition.ranks())));
    }

    /**
     * Of the layouts that each make the largest subdomain smaller than all before, the last that the ranks can cover.
     */
    Optional<Tiling> choose(int ranks, WetCellTable wetCells) {
        record Pair(int columns, int rows, long width, long height) {}
        int most = wetCells.mostTiles(ranks);
        List<Pair> pairs = useful(0)
                .boxed()
                .flatMap(columns -> useful(1)
                        .filter(rows -> (long) columns * rows <= most)
                        .mapToObj(rows -> new Pair(columns, rows, extent(0, columns), extent(1, rows))))
                .sorted(Comparator.<Pair>comparingLong(pair -> (long) pair.columns * pair.rows)
                        .thenComparingLong(pair -> pair.width * pair.height)
                        .thenComparingLong(pair -> pair.width + pair.height))
                .toList();
        Deque<Tiling> kept = new ArrayDeque<>();
        long least = Long.MAX_VALUE;
        for (Pair pair : pairs) {
            Optional<Tiling> tiling =
                    pair.width * pair.height < least ? tiling(pair.columns, pair.rows) : Optional.empty();
            if (tiling.isPresent()) {
                kept.push(tiling.get());
                least = pair.width * pair.height;
            }
        }
        return kept.stream()
                .filter(tiling -> needed(tiling, wetCells).length <= ranks)
                .findFirst();
    }

    /** The numbers of pieces that make the largest smaller than one fewer does. */
    private IntStream useful(int axis) {
        int cells = grid.size(axis);
        return IntStream.rangeClosed(1, cells)
                .filter(pieces -> pieces == 1 || largest(cells, pieces) < largest(cells, pieces - 1));
    }

    /** The cells along an axis of the largest subdomain, with its halo. */
    private long extent(int axis, int parts) {
        return largest(grid.size(axis), parts) + 2L * halo;
    }
}
