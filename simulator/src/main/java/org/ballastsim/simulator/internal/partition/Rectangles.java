package org.ballastsim.simulator.internal.partition;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Patches that are tiles of a flat grid, which lines cut from edge to edge. Much can be said of them without a look at
 * their cells.
 */
public final class Rectangles {
    /** What {@link #patchAt} gives for a tile that is no patch, or lies beyond the edge. */
    public static final int NONE = -1;

    private final int[] xs;
    private final int[] ys;
    private final int[] columns;
    private final int[] rows;
    private final int[] patchOfTile;

    /** The cuts rise from 0 to the size of the grid. Tiles are numbered with x fastest. */
    public Rectangles(int[] xs, int[] ys, int[] tileOfPatch) {
        this.xs = xs;
        this.ys = ys;
        columns = new int[tileOfPatch.length];
        rows = new int[tileOfPatch.length];
        patchOfTile = new int[(xs.length - 1) * (ys.length - 1)];
        Arrays.fill(patchOfTile, NONE);
        for (int patch = 0; patch < tileOfPatch.length; patch++) {
            columns[patch] = tileOfPatch[patch] % (xs.length - 1);
            rows[patch] = tileOfPatch[patch] / (xs.length - 1);
            patchOfTile[tileOfPatch[patch]] = patch;
        }
    }

    /** The cells of the whole grid. */
    public int cells() {
        return nx() * ys[ys.length - 1];
    }

    private int nx() {
        return xs[xs.length - 1];
    }

    public int count() {
        return columns.length;
    }

    /** A patch's first index along x or y. */
    public int start(int patch, int axis) {
        return axis == 0 ? xs[columns[patch]] : ys[rows[patch]];
    }

    /** The index after its last. */
    public int end(int patch, int axis) {
        return axis == 0 ? xs[columns[patch] + 1] : ys[rows[patch] + 1];
    }

    public int length(int patch, int axis) {
        return end(patch, axis) - start(patch, axis);
    }

    public int size(int patch) {
        return length(patch, 0) * length(patch, 1);
    }

    /** The patch so many tiles east and north of one, with no regard to a wrap or a fold. */
    public int patchAt(int patch, int east, int north) {
        int column = columns[patch] + east;
        int row = rows[patch] + north;
        return column < 0 || column >= xs.length - 1 || row < 0 || row >= ys.length - 1
                ? NONE
                : patchOfTile[row * (xs.length - 1) + column];
    }

    /** All the edges, which are the same for the same patches and for no others. */
    public IntStream edges() {
        return IntStream.range(0, 4 * count()).map(n -> n % 2 == 0 ? start(n / 4, n / 2 % 2) : end(n / 4, n / 2 % 2));
    }

    public int[] patchOfCell() {
        int[] patchOfCell = new int[cells()];
        Arrays.fill(patchOfCell, NONE);
        for (int patch = 0; patch < count(); patch++) {
            for (int j = start(patch, 1); j < end(patch, 1); j++) {
                Arrays.fill(patchOfCell, j * nx() + start(patch, 0), j * nx() + end(patch, 0), patch);
            }
        }
        return patchOfCell;
    }

    /** Where each patch's cells start in {@link #members}, and where the last one's end. */
    public int[] starts() {
        int[] starts = new int[count() + 1];
        Arrays.setAll(starts, patch -> patch == 0 ? 0 : starts[patch - 1] + size(patch - 1));
        return starts;
    }

    /** The cells of one patch after another, each in rising order. */
    public int[] members() {
        int[] members = new int[starts()[count()]];
        for (int patch = 0, next = 0; patch < count(); patch++) {
            for (int j = start(patch, 1); j < end(patch, 1); j++) {
                for (int cell = j * nx() + start(patch, 0), end = j * nx() + end(patch, 0); cell < end; cell++) {
                    members[next++] = cell;
                }
            }
        }
        return members;
    }
}
