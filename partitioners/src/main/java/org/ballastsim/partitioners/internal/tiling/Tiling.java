package org.ballastsim.partitioners.internal.tiling;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.partition.PartitionRule;
import org.ballastsim.simulator.internal.partition.Rectangles;

/** A grid cut into rectangles by lines from edge to edge. Tiles are numbered with x fastest. */
public final class Tiling implements PartitionRule {
    private final int[] xs;
    private final int[] ys;

    /** Takes the widths of the columns and the heights of the rows. */
    public Tiling(int[] widths, int[] heights) {
        xs = cuts(widths);
        ys = cuts(heights);
    }

    private static int[] cuts(int[] sizes) {
        int[] cuts = new int[sizes.length + 1];
        Arrays.setAll(cuts, n -> n == 0 ? 0 : cuts[n - 1] + sizes[n - 1]);
        return cuts;
    }

    public int columns() {
        return xs.length - 1;
    }

    public int rows() {
        return ys.length - 1;
    }

    public int count() {
        return columns() * rows();
    }

    /** A tile's first index along x or y. */
    public int start(int tile, int axis) {
        return axis == 0 ? xs[tile % columns()] : ys[tile / columns()];
    }

    /** The index after its last. */
    public int end(int tile, int axis) {
        return axis == 0 ? xs[tile % columns() + 1] : ys[tile / columns() + 1];
    }

    public boolean hasCutsOf(Tiling other) {
        return Arrays.equals(xs, other.xs) && Arrays.equals(ys, other.ys);
    }

    /** The rank of each tile in a partition that was made by this tiling. */
    public int[] owners(Partition partition) {
        return IntStream.range(0, count())
                .map(tile -> partition.rankOf(start(tile, 0) + xs[columns()] * start(tile, 1)))
                .toArray();
    }

    /** Makes the partition in which rank n owns the n-th of some tiles. */
    public Partition partition(int[] tiles) {
        var patches = new Rectangles(xs, ys, tiles);
        return new Partition(
                tiles.length, patches, IntStream.range(0, tiles.length).toArray(), this);
    }

    @Override
    public String toString() {
        return columns() + " x " + rows();
    }
}
