package org.ballastsim.simulator.internal.schedule;

import java.util.Arrays;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;

/** A size for each message or rank. While all are equal, as on a regular grid, it keeps just one. */
final class Sizes {
    private final int count;
    private double[] bytes = new double[1];

    Sizes(int count) {
        this.count = count;
    }

    /** Each is set once, from index 0 up. */
    void set(int index, double size) {
        if (index > 0 && bytes.length == 1 && size != bytes[0]) {
            Heap.require((double) Double.BYTES * count, () -> "the sizes of " + Wording.count(count, "message"));
            bytes = Arrays.copyOf(bytes, count);
            Arrays.fill(bytes, 1, index, bytes[0]);
        }
        bytes[bytes.length == 1 ? 0 : index] = size;
    }

    double of(int index) {
        return bytes[bytes.length == 1 ? 0 : index];
    }
}
