package org.ballastsim.report.internal.writer;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.OptionalDouble;

/** Numbers for people to read. */
public final class Figures {
    /** What stands in for a ratio with nothing to divide by. */
    public static final String NONE = "-";

    private static final MathContext DIGITS = new MathContext(4);

    /** A unit of time, for a set of times that are read side by side. */
    record TimeUnit(String symbol, double seconds) {
        static TimeUnit suiting(double time) {
            if (time >= 1 || time == 0) {
                return new TimeUnit("s", 1);
            }
            return time >= 1e-3
                    ? new TimeUnit("ms", 1e-3)
                    : time >= 1e-6 ? new TimeUnit("us", 1e-6) : new TimeUnit("ns", 1e-9);
        }
    }

    private Figures() {}

    /** Four digits, in the unit that suits. */
    public static String time(double seconds) {
        TimeUnit unit = TimeUnit.suiting(new BigDecimal(seconds, DIGITS).doubleValue());
        return digits(seconds / unit.seconds()) + " " + unit.symbol();
    }

    /** Four digits, but no whole number is rounded. */
    public static String digits(double value) {
        if (value == 0) {
            return "0";
        }
        int decimals = Math.max(
                0,
                3
                        - (int) Math.floor(
                                Math.log10(new BigDecimal(value, DIGITS).abs().doubleValue())));
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }

    public static String bytes(double bytes) {
        String[] units = {"B", "kB", "MB", "GB", "TB", "PB"};
        double scaled = bytes;
        int unit = 0;
        for (; scaled >= 999.5 && unit < units.length - 1; unit++) {
            scaled /= 1000;
        }
        return String.format(Locale.ROOT, unit == 0 || scaled >= 99.95 ? "%.0f %s" : "%.1f %s", scaled, units[unit]);
    }

    public static String percent(double part, double whole) {
        return whole > 0
                ? String.format(Locale.ROOT, "%.1f%%", 100 * part / whole).replace("-0.0%", "0.0%")
                : NONE;
    }

    public static String percent(OptionalDouble ratio) {
        return ratio.isPresent() ? percent(ratio.getAsDouble(), 1) : NONE;
    }

    /** An index in full, or a coordinate to four digits. */
    public static String brief(double value) {
        return value == Math.rint(value)
                ? exact(value)
                : new BigDecimal(value, DIGITS).stripTrailingZeros().toPlainString();
    }

    public static String speedup(OptionalDouble ratio) {
        if (ratio.isEmpty()) {
            return NONE;
        }
        return String.format(Locale.ROOT, ratio.getAsDouble() < 0.1 ? "%.2gx" : "%.2fx", ratio.getAsDouble());
    }

    /** Writes a number in full, and without a fraction if it is whole. */
    public static String exact(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e18
                ? Long.toString((long) value)
                : Double.toString(value);
    }

    public static String error(double predicted, double measured) {
        String error = percent(predicted - measured, measured);
        return error.startsWith("-") || error.equals("0.0%") ? error : "+" + error;
    }
}
