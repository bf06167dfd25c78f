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
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/**
 * The rules by which NEMO cuts a grid. The grid has no ghost cells, and has its closed walls.
 *
 * @param grid a {@code tripoleT} fold is NEMO's T-point pivot, and a {@code tripole} one its F-point pivot
 * @param halo {@code nn_hls}
 * @param xios whether each row keeps a subdomain, as the XIOS output server needs
 * @param version one of {@link NemoRules#VERSIONS}
 */
record NemoLayout(Grid grid, int halo, boolean xios, String version) {
    /** NEMO 5 raises a halo of 1 to 2, and 4.0 keeps no subdomain for XIOS. */
    static NemoLayout of(Grid grid, Setting options, Scope scope, String version) {
        int halo = Math.max(version.equals("5.0") ? 2 : 1, scope.count(options.getOr("nn_hls", "1"), 1));
        return new NemoLayout(grid, halo, options.getOr("xios", "false").isTrue() && !version.equals("4.0"), version);
    }

    static NemoLayout of(Grid grid, Setting options, Scope scope) {
        return of(grid, options, scope, NemoRules.version(options));
    }

    /**
     * NEMO 4.0 has a closed wall in its halo, and so cuts the grid without it. The side is 0 for low and 1 for high.
     */
    private int wall(int axis, int side) {
        Boundary boundary = grid.boundary(axis);
        return version.equals("4.0") && (boundary == Boundary.CLOSED || (boundary.isFold() && side == 0)) ? 1 : 0;
    }

    /** The cells along an axis that are shared out. */
    private int cells(int axis) {
        return grid.size(axis) - wall(axis, 0) - wall(axis, 1);
    }

    /** Cuts the grid into subdomains. Empty if one of them would be narrower than its halo. */
    public Optional<Tiling> tiling(int columns, int rows) {
        if (columns > cells(0) || rows > cells(1)) {
            return Optional.empty();
        }
        int[] widths = split(cells(0), columns);
        int[] heights = heights(rows, halo);
        int lowest = version.equals("4.0") && grid.boundary(1).isFold() ? halo + foldRows() : halo;
        if (!fits(widths, halo)
                || !fits(heights, lowest)
                || Arrays.stream(heights).sum() != cells(1)) {
            return Optional.empty();
        }
        return Optional.of(new Tiling(withWalls(widths, 0), withWalls(heights, 1)));
    }

    /** The sizes of the pieces of an axis, without halos and walls. Empty if the axis cannot be cut into so many. */
    int[] inner(int axis, int pieces) {
        return pieces > cells(axis) ? new int[0] : axis == 0 ? split(cells(0), pieces) : heights(pieces, halo);
    }

    /** NEMO 5 takes any size along an axis that is not cut. */
    private boolean fits(int[] sizes, int least) {
        return (version.equals("5.0") && sizes.length == 1)
                || Arrays.stream(sizes).allMatch(size -> size >= least);
    }

    private int[] withWalls(int[] sizes, int axis) {
        sizes[0] += wall(axis, 0);
        sizes[sizes.length - 1] += wall(axis, 1);
        return sizes;
    }

    private int foldRows() {
        return grid.boundary(1) == Boundary.TRIPOLE_T ? 2 : 1;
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
    private int[] heights(int rows, int ghosts) {
        if (!grid.boundary(1).isFold() || rows == 1) {
            return split(cells(1), rows);
        }
        int most = largest(cells(1), rows);
        int shortfall = rows * most - cells(1);
        int top = Math.max(ghosts + foldRows(), most - shortfall);
        int lowered = shortfall - (most - top);
        return IntStream.range(0, rows)
                .map(row -> row == rows - 1 ? top : most - (row >= rows - 1 - lowered ? 1 : 0))
                .toArray();
    }

    /**
     * The subdomains that NEMO gives a rank, in the order of their ranks. Since 4.2 it looks for land in a layout that
     * it cuts for no halo, whose rows are others under a fold.
     */
    int[] needed(Tiling tiling, WetCellTable wetCells) {
        return nearWater(
                version.equals("4.0")
                        ? tiling
                        : new Tiling(split(cells(0), tiling.columns()), heights(tiling.rows(), 0)),
                wetCells);
    }

    /** The subdomains with water in or beside them, and those that XIOS needs. */
    int[] nearWater(Tiling tiling, WetCellTable wetCells) {
        var kept = new BitSet();
        Arrays.stream(wetCells.wetTiles(tiling, 1)).forEach(kept::set);
        for (int first = 0; xios && first < tiling.count(); first += tiling.columns()) {
            if (kept.get(first, first + tiling.columns()).isEmpty()) {
                kept.set(first);
            }
        }
        return kept.stream().toArray();
    }

    /** The subdomain of each rank. Spare ranks get subdomains of land, from the south-west. */
    int[] dealt(Tiling tiling, int[] needed, int ranks) {
        IntStream land = IntStream.range(0, tiling.count()).filter(tile -> Arrays.binarySearch(needed, tile) < 0);
        return IntStream.concat(Arrays.stream(needed), land).limit(ranks).toArray();
    }

    boolean dropsWater(Tiling tiling, int[] dealt, WetCellTable wetCells) {
        var kept = new BitSet();
        Arrays.stream(dealt).forEach(kept::set);
        return !Arrays.stream(wetCells.wetTiles(tiling, 0)).allMatch(kept::get);
    }

    /** Whether NEMO would cut and number a partition just so, if it has the ranks that it needs. */
    boolean makes(Partition partition, Tiling tiling, Domain domain) {
        if (tiling(tiling.columns(), tiling.rows()).filter(tiling::hasCutsOf).isEmpty()) {
            return false;
        }
        var wetCells = new WetCellTable(domain, grid);
        int[] needed = needed(tiling, wetCells);
        int[] dealt = dealt(tiling, needed, partition.ranks());
        // The rules give a better reason for these two.
        return needed.length > partition.ranks()
                || dropsWater(tiling, dealt, wetCells)
                || Arrays.equals(tiling.owners(partition), tiling.owners(tiling.partition(dealt)));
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
                        .thenComparingLong(pair -> version.equals("4.0") ? 0 : pair.width + pair.height)
                        .thenComparingInt(Pair::rows))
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
        int cells = cells(axis);
        return IntStream.rangeClosed(1, cells)
                .filter(pieces -> pieces == 1 || largest(cells, pieces) < largest(cells, pieces - 1));
    }

    /** The cells along an axis of the largest subdomain, with its halo. */
    private long extent(int axis, int parts) {
        return largest(cells(axis), parts) + 2L * halo;
    }
}
