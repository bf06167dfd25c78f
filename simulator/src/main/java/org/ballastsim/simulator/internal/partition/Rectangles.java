package org.ballastsim.simulator.internal.partition;

import java.util.stream.IntStream;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** Patches that are rectangles of a flat grid, so that much can be said of them without a look at their cells. */
public final class Rectangles {
    private final int nx;
 private final int ny;
    private final int[] edges;

    /** Gives a patch's first index along x or y, or the index after its last. */
    public Rectangles(int nx, int ny, int count, IntBinaryOperator startOfPatchAndAxis, IntBinaryOperator endOfPatchAndAxis) {
        this.nx = nx;
this.ny = ny;
        edges = new int[4 * count];
        for (int patch = 0; patch < count; patch++) {
            for (int axis = 0; axis < 2; axis++) {
                edges[4 * patch + 2 * axis] = startOfPatchAndAxis.applyAsInt(patch, axis);
                edges[4 * patch + 2 * axis + 1] = endOfPatchAndAxis.applyAsInt(patch, axis);
            }
        }
    }

    /** The cells of the whole grid. */
public int cells() { return nx * ny; }

    public int count() {
        return edges.length / 4;
    }

    public int start(int patch, int axis) {
        return edges[4 * patch + 2 * axis];
    }

    public int end(int patch, int axis) {
        return edges[4 * patch + 2 * axis + 1];
    }

    public int size(int patch) {
        return (end(patch, 0) - start(patch, 0)) * (end(patch, 1) - start(patch, 1));
    }

    /** All the edges, which are the same for the same patches and for no others. */
    public IntStream edges() {
        return Arrays.stream(edges);
    }

    /** The patch of each cell. */
    public int[] patchOfCell() {
        int[] patchOfCell = new int[cells()];
        Arrays.fill(patchOfCell, -1);
        for (int patch = 0; patch < count(); patch++) {
            for (int j = start(patch, 1); j < end(patch, 1); j++) {
                Arrays.fill(patchOfCell, j * nx + start(patch, 0), j * nx + end(patch, 0), patch);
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
      for (int cell = j * nx + start(patch, 0), end = j * nx + end(patch, 0); cell < end; cell++) { members[next++] = cell; }
    }
  }
  return members;
}
}
