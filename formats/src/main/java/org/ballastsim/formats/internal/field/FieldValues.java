package org.ballastsim.formats.internal.field;

import java.util.BitSet;
import java.util.stream.IntStream;

/** A field's numbers as a file gave them. */
public final class FieldValues {
    /** The fill values in use, such as 1e20, -1e34 and NetCDF's 9.97e36, are all at least this large. */
    private static final double FILL = 1e20;

    private final double[] values;
    private final BitSet gaps = new BitSet();
    private final String origin;

    /** Keeps the array, in which each NaN and fill value becomes 0. {@code origin} names the file in warnings. */
    public FieldValues(double[] values, String origin) {
        this.values = values;
        this.origin = origin;
        for (int cell = 0; cell < values.length; cell++) {
            if (Double.isNaN(values[cell]) || Math.abs(values[cell]) >= FILL) {
                values[cell] = 0;
                gaps.set(cell);
            }
        }
    }

    /** 1 where this has a value, and 0 where it has none. */
    FieldValues presence() {
        return new FieldValues(
                IntStream.range(0, values.length)
                        .mapToDouble(cell -> gaps.get(cell) ? 0 : 1)
                        .toArray(),
                origin);
    }

    public double[] values() {
        return values;
    }

    /** The cells that had no value. */
    public BitSet gaps() {
        return gaps;
    }

    public String origin() {
        return origin;
    }
}
