package org.ballastsim.simulator.internal.expression;

import java.util.Optional;
import org.ballastsim.simulator.domain.Quantity;

/** The powers of seconds and bytes in a value. It is open if it is a multiple of a bare 0, which fits any unit. */
record Dimension(int seconds, int bytes, boolean open) {
    static final Dimension NUMBER = new Dimension(0, 0, false);
    static final Dimension TIME = new Dimension(1, 0, false);
    static final Dimension SIZE = new Dimension(0, 1, false);
    static final Dimension BANDWIDTH = new Dimension(-1, 1, false);
    static final Dimension ZERO = new Dimension(0, 0, true);

    boolean fits(Dimension other) {
        return open || other.open || equals(other);
    }

    boolean fits(Quantity quantity) {
        return switch (quantity) {
            case NUMBER -> fits(NUMBER);
            case TIME -> fits(TIME);
            case SIZE -> fits(SIZE) || fits(NUMBER);
            case BANDWIDTH -> fits(BANDWIDTH);
            case ANY -> true;
        };
    }

    Dimension times(Dimension other) {
        return open || other.open ? ZERO : new Dimension(seconds + other.seconds, bytes + other.bytes, false);
    }

    Dimension inverse() {
        return new Dimension(-seconds, -bytes, open);
    }

    /** Empty if the power would leave a fraction of a unit. */
    Optional<Dimension> power(double exponent) {
        double s = seconds * exponent;
        double b = bytes * exponent;
        return s == (int) s && b == (int) b ? Optional.of(new Dimension((int) s, (int) b, false)) : Optional.empty();
    }

    @Override
    public String toString() {
        if (fits(NUMBER)) {
            return "a number with no unit";
        } else if (equals(TIME)) {
            return "a time";
        } else if (equals(SIZE)) {
            return "a size";
        }
        return equals(BANDWIDTH) ? "a bandwidth" : "a value in s^" + seconds + " B^" + bytes;
    }
}
