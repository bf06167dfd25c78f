package org.ballastsim.partitioners.internal.cice;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Grid;

/** The values of CICE's keys that are worth a search. */
public final class CiceChoices {
    /** CICE's guide advises 3 to 8 blocks a rank. This counts the land's too. */
    private static final int MOST_BLOCKS_A_RANK = 32;

    private static final int ENOUGH_DIVISORS = 8;

    private CiceChoices() {}

    /** Empty for a key that names no choice. Only two distributions heed the shape. */
    public static List<String> of(String key, String distribution) {
        return switch (key) {
            case "distribution_type" -> Distributions.NAMES;
            case "distribution_wght" -> BlockWork.KINDS;
            case "processor_shape" ->
                List.of("cartesian", "rake").contains(distribution) ? RankGrid.SHAPES : RankGrid.SHAPES.subList(0, 1);
            default -> List.of();
        };
    }

    /** The sizes that give each rank from 1 to 32 blocks. */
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

    /** Those that divide the grid; if it has few, the least for each number of blocks. */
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
