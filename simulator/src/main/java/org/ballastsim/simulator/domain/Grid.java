package org.ballastsim.simulator.domain;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.ballastsim.simulator.internal.limit.Limits;

/** A box of cells, numbered with x fastest. It always has three axes; those it does not use have size 1. */
public final class Grid implements Topology {
    public static final int AXES = 3;

    /** What {@link #cellAt} gives for a position with no cell. */
    public static final int OUTSIDE = -1;

    private final int dimensions;
    private final int[] size = {1, 1, 1};
    private final Boundary[] boundary = {Boundary.CLOSED, Boundary.CLOSED, Boundary.CLOSED};

    /** A grid of one to three sizes. Axes for which no boundary is given are closed. */
    public Grid(int[] sizes, Boundary... boundaries) {
        dimensions = sizes.length;
        System.arraycopy(sizes, 0, size, 0, dimensions);
        System.arraycopy(boundaries, 0, boundary, 0, boundaries.length);
        if (Arrays.stream(size).anyMatch(n -> n < 1) || (double) size[0] * size[1] * size[2] > Limits.CELLS) {
            throw new IllegalArgumentException("not the size of a grid: " + Arrays.toString(sizes));
        }
        if (boundary[0].isFold() || boundary[2].isFold()) {
            throw new IllegalArgumentException("only y can fold");
        }
    }

    public int dimensions() {
        return dimensions;
    }

    public int size(int axis) {
        return size[axis];
    }

    public Boundary boundary(int axis) {
        return boundary[axis];
    }

    @Override
    public int cells() {
        return size[0] * size[1] * size[2];
    }

    /** A cell's i, j or k. */
    public int index(int cell, int axis) {
        return switch (axis) {
            case 0 -> cell % size[0];
            case 1 -> cell / size[0] % size[1];
            default -> cell / (size[0] * size[1]);
        };
    }

    /** The cell at a position, which may lie beyond an edge, or {@link #OUTSIDE}. */
    public int cellAt(int i, int j, int k) {
        int x = wrap(i, 0);
        int z = wrap(k, 2);
        if (x < 0 || z < 0) {
            return OUTSIDE;
        }
        int y;
        if (j >= size[1] && boundary[1].isFold()) {
            int above = j - (size[1] - 1);
            boolean throughCentres = boundary[1] == Boundary.TRIPOLE_T;
            x = throughCentres ? (size[0] - x) % size[0] : size[0] - 1 - x;
            y = size[1] - above - (throughCentres ? 1 : 0);
        } else {
            y = wrap(j, 1);
        }
        return y < 0 ? OUTSIDE : x + size[0] * (y + size[1] * z);
    }

    private int wrap(int index, int axis) {
        if (index >= 0 && index < size[axis]) {
            return index;
        }
        return boundary[axis] == Boundary.CYCLIC ? Math.floorMod(index, size[axis]) : OUTSIDE;
    }

    /** Visits one link of weight 1 for each face that two cells share. */
    @Override
    public void forEachLink(LinkVisitor visitor) {
        int cell = 0;
        for (int k = 0; k < size[2]; k++) {
            for (int j = 0; j < size[1]; j++) {
                boolean onFold = j == size[1] - 1 && boundary[1] == Boundary.TRIPOLE;
                for (int i = 0; i < size[0]; i++, cell++) {
                    visit(visitor, cell, cellAt(i + 1, j, k));
                    int above = cellAt(i, j + 1, k);
                    // A face on the fold is the top of both its cells.
                    if (!onFold || above > cell) {
                        visit(visitor, cell, above);
                    }
                    visit(visitor, cell, cellAt(i, j, k + 1));
                }
            }
        }
    }

    private static void visit(LinkVisitor visitor, int cell, int other) {
        if (other != OUTSIDE && other != cell) {
            visitor.link(cell, other, 1);
        }
    }

    @Override
    public String describe(int cell) {
        var indices = new StringJoiner(", ", "cell " + cell + " (", ")");
        for (int axis = 0; axis < dimensions; axis++) {
            indices.add("ijk".charAt(axis) + " = " + index(cell, axis));
        }
        return indices.toString();
    }

    /** Such as "320 x 384". */
    @Override
    public String toString() {
        return Arrays.stream(size, 0, dimensions).mapToObj(Integer::toString).collect(Collectors.joining(" x "));
    }
}
