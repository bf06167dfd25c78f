package org.ballastsim.partitioners.internal.curve;

import java.util.List;
import org.ballastsim.partitioners.internal.curve.Box.Edge;

/** The Z-order curve: positions in order of their interleaved bits, with x's bit the lowest of each group. */
final class MortonCurve implements Curve {

    @Override
    public Box start(int[] size) {
        return Box.whole(size, 0, 1, 2);
    }

    @Override
    public List<Box> split(Box box) {
        int bit = Integer.highestOneBit(box.longest().length() - 1);
        Edge x = box.ahead();
        Edge y = box.side();
        Edge z = box.up();
        if (z.length() > bit) {
            return List.of(box.part(0, 0, 0, x, y, z.first(bit)), box.part(0, 0, bit, x, y, z.without(z.first(bit))));
        } else if (y.length() > bit) {
            return List.of(box.part(0, 0, 0, x, y.first(bit), z), box.part(0, bit, 0, x, y.without(y.first(bit)), z));
        }
        return List.of(box.part(0, 0, 0, x.first(bit), y, z), box.part(bit, 0, 0, x.without(x.first(bit)), y, z));
    }
}
