package org.ballastsim.partitioners.internal.curve;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import org.ballastsim.partitioners.internal.curve.Box.Edge;

/**
 * Hilbert's curve for boxes of any shape, after Jakub Červený's generalisation (github.com/jakubcerveny/gilbert). It
 * enters a box at its corner and leaves at the far end of the edge ahead. Halves are kept even where they can be,
 * because a curve can then get through them without a diagonal step.
 */
final class HilbertCurve implements Curve {

    @Override
    public Box start(int[] size) {
        int[] axes = {0, 1, 2};
        IntArrays.mergeSort(axes, (a, b) -> Integer.compare(size[b], size[a]));
        return Box.whole(size, axes[0], axes[1], axes[2]);
    }

    @Override
    public List<Box> split(Box box) {
        long ahead = box.ahead().length();
        long side = box.side().length();
        long up = box.up().length();
        if (2 * ahead > 3 * Math.max(side, up)) {
            return inTwo(box);
        } else if (3 * side > 4 * up) {
            return inThree(box);
        } else if (3 * up > 4 * side) {
            return inThree(box.part(0, 0, 0, box.ahead(), box.up(), box.side()));
        }
        return inFive(box);
    }

    /** A long box: its near half, then its far half. */
    private static List<Box> inTwo(Box box) {
        Edge near = half(box.ahead());
        return List.of(
                box.part(0, 0, 0, near, box.side(), box.up()),
                box.part(near.length(), 0, 0, box.ahead().without(near), box.side(), box.up()));
    }

    /** A flat box: out to the side, all the way ahead, and back in. */
    private static List<Box> inThree(Box box) {
        Edge near = half(box.ahead());
        Edge far = box.ahead().without(near).reversed();
        Edge inner = half(box.side());
        return List.of(
                box.part(0, 0, 0, inner, box.up(), near),
                box.part(0, inner.length(), 0, box.ahead(), box.side().without(inner), box.up()),
                box.part(box.ahead().length() - 1, inner.length() - 1, 0, inner.reversed(), box.up(), far));
    }

    /** A box that is nearly a cube: out, up, all the way ahead, down, and back in. */
    private static List<Box> inFive(Box box) {
        Edge near = half(box.ahead());
        Edge far = box.ahead().without(near).reversed();
        Edge inner = half(box.side());
        Edge outer = box.side().without(inner);
        Edge lower = half(box.up());
        Edge upper = box.up().without(lower).reversed();
        int end = box.ahead().length() - 1;
        int top = box.up().length() - 1;
        return List.of(
                box.part(0, 0, 0, inner, lower, near),
                box.part(0, inner.length(), 0, box.up(), near, outer),
                box.part(0, inner.length() - 1, top, box.ahead(), inner.reversed(), upper),
                box.part(end, inner.length(), top, box.up().reversed(), far, outer),
                box.part(end, inner.length() - 1, 0, inner.reversed(), lower, far));
    }

    private static Edge half(Edge edge) {
        int half = edge.length() / 2;
        return edge.first(edge.length() > 2 ? half + half % 2 : half);
    }
}
