package org.ballastsim.partitioners.internal.tiling;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Grid;

/** Lists the block sizes and the layouts of a flat grid that suit a number of ranks, without making any partition. */
public final class GridShapes {
    /** Models advise a few blocks for each rank. This limit is higher, since it counts the blocks of land too. */
    private static final int MOST_BLOCKS_A_RANK = 32;

    private static final int ENOUGH_DIVISORS = 8;

    private GridShapes() {}

    /**
     * The layouts of up to so many tiles whose {@code ranks}, given columns and rows, are above one bound and within
     * another.
     */
    public static List<List<Integer>> layouts(Grid grid, int fewest, int most, long tiles, IntBinaryOperator ranks) {
        return IntStream.rangeClosed(1, grid.size(0))
                .parallel()
                .boxed()
                .flatMap(columns -> IntStream.rangeClosed(
                                fewest / columns + 1, (int) Math.min(grid.size(1), tiles / columns))
                        .filter(rows -> {
                            int needed = ranks.applyAsInt(columns, rows);
                            return needed > fewest && needed <= most;
                        })
                        .mapToObj(rows -> List.of(columns, rows)))
                .toList();
    }

    /** The block sizes that give each rank from 1 to 32 blocks. */
    public static List<List<Integer>> blocks(Grid grid, int ranks) {
        return sides(grid.size(0))
                .boxed()
                .flatMap(width -> sides(grid.size(1))
                        .filter(height -> {
                            double blocks = Math.ceil((double) grid.size(0) / width)
                                    * Math.ceil((double) grid.size(1) / height);
                            return blocks >= ranks && blocks <= (double) MOST_BLOCKS_A_RANK * ranks;
                        })
                        .mapToObj(height -> List.of(width, height)))
                .toList();
    }

    /** The block sizes to try along an axis: its divisors, or if it has few, the least for each number of blocks. */
    private static IntStream sides(int cells) {
        int[] divisors = IntStream.rangeClosed(Math.min(2, cells), cells)
                .filter(side -> cells % side == 0)
                .toArray();
        return divisors.length >= ENOUGH_DIVISORS
                ? Arrays.stream(divisors)
                : IntStream.rangeClosed(1, Math.max(1, cells / 2))
                        .map(blocks -> (cells - 1) / blocks + 1)
                        .distinct()
                        .sorted();
    }
}
