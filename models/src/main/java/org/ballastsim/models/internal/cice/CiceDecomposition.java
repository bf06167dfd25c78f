package org.ballastsim.models.internal.cice;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.partition.PartitionRule;

/** A CICE decomposition: its settings, and its halo, which at a fold sends far more than is needed. */
final class CiceDecomposition implements PartitionRule.WithHalo {
    private final Blocks blocks;
    private final int[] blockOfPatch;
    private final int[] patchOfBlock;
    private final Map<String, String> choices;

    CiceDecomposition(Blocks blocks, int[] blockOfPatch, Map<String, String> choices) {
        this.blocks = blocks;
        this.blockOfPatch = blockOfPatch;
        this.choices = choices;
        patchOfBlock = new int[blocks.count()];
        Arrays.fill(patchOfBlock, Partition.UNOWNED);
        IntStream.range(0, blockOfPatch.length).forEach(patch -> patchOfBlock[blockOfPatch[patch]] = patch);
    }

    Blocks blocks() {
        return blocks;
    }

    /** The value of one of the keys that name a choice, such as {@code distribution_type}. */
    public String choice(String key) {
        return Objects.requireNonNull(choices.get(key));
    }

    int patchOf(int block) {
        return patchOfBlock[block];
    }

    /**
     * The whole frame round the block, land and all. Each side comes by itself, so on a small ring a cell comes twice.
     */
    @Override
    public void ghosts(int patch, int width, boolean corners, Ghost ghost) {
        Grid grid = blocks.grid();
        int block = blockOfPatch[patch];
        int reach = Math.min(width, Math.max(grid.size(0), grid.size(1)));
        int west = blocks.start(block, 0);
        int east = blocks.end(block, 0);
        int south = blocks.start(block, 1);
        int north = blocks.end(block, 1);
        boolean folds = grid.boundary(1).isFold();
        for (int j = south - reach; j < (folds ? Math.min(grid.size(1), north + reach) : north + reach); j++) {
            boolean beside = j >= south && j < north;
            int out = beside || corners ? reach : 0;
            for (int i = west - out; i < east + out; i = beside && i + 1 == west ? east : i + 1) {
                int cell = reach == 0 ? Grid.OUTSIDE : grid.cellAt(i, j, 0);
                if (cell != Grid.OUTSIDE) {
                    send(blocks.ofCell(cell), patch, cell, false, ghost);
                }
            }
        }
        if (folds && north == grid.size(1) && reach > 0) {
            acrossFold(patch, reach, ghost);
        }
    }

    /**
     * The top rows of the blocks round the mirror image, and of the block's own neighbours, with no repeat left out.
     */
    private void acrossFold(int patch, int reach, Ghost ghost) {
        Grid grid = blocks.grid();
        int column = blocks.column(blockOfPatch[patch]);
        int far = grid.size(0) % blocks.width() == 0 ? 1 : 2;
        int rows = Math.min(grid.size(1), reach + (grid.boundary(1) == Boundary.TRIPOLE_T ? 2 : 1));
        IntStream.rangeClosed(-far, far)
                .flatMap(d -> d == 0
                        ? IntStream.of(blocks.columns() - 1 - column)
                        : IntStream.of(blocks.columns() - 1 - column + d, column + d))
                .map(source -> blocks.at(Math.floorMod(source, blocks.columns()), blocks.rows() - 1))
                .forEach(source -> {
                    for (int j = grid.size(1) - rows; j < grid.size(1); j++) {
                        for (int i = blocks.start(source, 0); i < blocks.end(source, 0); i++) {
                            send(source, patch, grid.cellAt(i, j, 0), true, ghost);
                        }
                    }
                });
    }

    private void send(int fromBlock, int toPatch, int cell, boolean unmasked, Ghost ghost) {
        int from = patchOfBlock[fromBlock];
        if (from != Partition.UNOWNED && from != toPatch) {
            ghost.accept(from, cell, unmasked);
        }
    }
}
