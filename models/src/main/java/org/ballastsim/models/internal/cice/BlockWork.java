package org.ballastsim.models.internal.cice;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.internal.tiling.WetCellTable;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;

/** CICE's {@code distribution_wght}: each block's work, from 0 for one that is eliminated up to 11. */
final class BlockWork {
    static final List<String> KINDS = List.of("latitude", "block", "blockfull", "blockall", "file");
    private static final double NO_WEIGHT = 1e-5;

    private BlockWork() {}

    /**
     * Weighs the blocks.
     *
     * @param staggered whether it is a C or CD grid, on which a cell beside a wet one counts too
     * @param field gives the latitudes or the weights of some cells; without it, each counts as 1
     */
    static int[] of(
            Blocks blocks,
            Domain domain,
            String kind,
            boolean staggered,
            Optional<Function<int[], double[]>> field,
            CiceVersion version) {
        long[] raw = field.isEmpty() && !staggered
                ? wetCells(blocks, domain)
                : weights(blocks, domain, kind, staggered, field, version);
        long inMemory = (blocks.width() + 2L) * (blocks.height() + 2L);
        Arrays.setAll(raw, block -> switch (kind) {
            case "block" -> raw[block] > 0 ? inMemory : 0;
            case "blockfull" -> inMemory;
            case "blockall" -> Math.max(1, raw[block]);
            default -> raw[block];
        });
        long unit = Arrays.stream(raw).max().orElseThrow() / 10 + 1;
        return Arrays.stream(raw)
                .mapToInt(weight ->
                        (int) (weight == 0 ? 0 : weight / unit + (weight == 1 || version.major() == 5 ? 1 : 2)))
                .toArray();
    }

    private static long[] wetCells(Blocks blocks, Domain domain) {
        var table = new WetCellTable(domain, blocks.grid());
        int[] xs = blocks.cuts(0);
        int[] ys = blocks.cuts(1);
        long[] wet = new long[blocks.count()];
        for (int row = 0; row < blocks.rows(); row++) {
            for (int column = 0; column < blocks.columns(); column++) {
                wet[blocks.at(column, row)] = table.count(xs[column], xs[column + 1], ys[row], ys[row + 1]);
            }
        }
        return wet;
    }

    private static long[] weights(
            Blocks blocks,
            Domain domain,
            String kind,
            boolean staggered,
            Optional<Function<int[], double[]>> field,
            CiceVersion version) {
        Grid grid = blocks.grid();
        IntPredicate counts =
                staggered && !kind.equals("file") ? cell -> isNearWater(domain, grid, cell) : domain::isWet;
        long[] raw = new long[blocks.count()];
        for (int j = 0; j < grid.size(1); j++) {
            int[] cells = IntStream.range(j * grid.size(0), (j + 1) * grid.size(0))
                    .filter(counts)
                    .toArray();
            double[] values = field.map(weigh -> weigh.apply(cells))
                    .orElseGet(() -> Arrays.stream(cells).mapToDouble(cell -> 1).toArray());
            for (int n = 0; n < cells.length; n++) {
                int block = blocks.ofCell(cells[n]);
                raw[block] = kind.equals("file") && values[n] <= NO_WEIGHT
                        ? Math.max(1, raw[block])
                        : raw[block] + ofCell(values[n], kind, version);
            }
        }
        return raw;
    }

    /**
     * Releases differ in what a cell at the equator weighs: before 6.3.0 nothing, and in CICE 5 each cell has 1 more.
     */
    private static long ofCell(double value, String kind, CiceVersion version) {
        long rounded = Math.round(Math.min(Integer.MAX_VALUE, Math.abs(value)));
        if (!kind.equals("latitude")) {
            return rounded;
        }
        return version.major() == 5 ? rounded + 1 : Math.max(version.minor() < 3 ? 0 : 1, rounded);
    }

    /** Whatever the boundaries are, CICE wraps in x here, and not in y. */
    private static boolean isNearWater(Domain domain, Grid grid, int cell) {
        int nx = grid.size(0);
        int row = cell - cell % nx;
        return domain.isWet(cell)
                || domain.isWet(row + (cell + 1) % nx)
                || domain.isWet(row + (cell + nx - 1) % nx)
                || (cell >= nx && domain.isWet(cell - nx))
                || (cell + nx < grid.cells() && domain.isWet(cell + nx));
    }
}
