package org.ballastsim.models.internal.cice;

import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Grid;

/** A grid tiled from its south-west corner. Blocks, columns and rows count from 0, with x fastest. */
record Blocks(Grid grid, int width, int height, int columns, int rows) {
    Blocks(Grid grid, int width, int height) {
        this(grid, width, height, (grid.size(0) - 1) / width + 1, (grid.size(1) - 1) / height + 1);
    }

    /** Where the blocks start along x or y, and where the last ends. */
    int[] cuts(int axis) {
        return IntStream.rangeClosed(0, axis == 0 ? columns : rows)
                .map(n -> (int) Math.min(grid.size(axis), (long) n * (axis == 0 ? width : height)))
                .toArray();
    }

    int count() {
        return columns() * rows();
    }

    int at(int column, int row) {
        return row * columns() + column;
    }

    int column(int block) {
        return block % columns();
    }

    int row(int block) {
        return block / columns();
    }

    int ofCell(int cell) {
        return at(cell % grid.size(0) / width, cell / grid.size(0) / height);
    }

    /** A block's first index along x or y. */
    int start(int block, int axis) {
        return axis == 0 ? column(block) * width : row(block) * height;
    }

    /** The index after its last. The last column and row may be short. */
    int end(int block, int axis) {
        return (int) Math.min(grid.size(axis), (long) start(block, axis) + (axis == 0 ? width : height));
    }

    /** Rows from south to north, running east and west in turn. */
    IntStream snake() {
        return IntStream.range(0, count()).map(n -> row(n) % 2 == 0 ? n : at(columns() - 1 - column(n), row(n)));
    }
}
