package org.ballastsim.validation.internal.scale;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * The scaling law {@code constant + factor * p^(twelfths / 12) * log2(p)^logs} for p ranks. Twelfths make all quarters
 * and thirds whole.
 */
public record Law(double constant, double factor, int twelfths, int logs) {
    /** A figure that changes by less than this share of its mean is called constant. */
    private static final double FLAT = 0.05;

    /** Of forms that predict nearly as well as the best, the simplest is taken. */
    private static final double NEARLY = 1.1;

    /**
     * The form that best predicts each point from the others. Logarithms go only with whole and half exponents: between
     * those, a few points cannot tell them from the next power.
     */
    public static Law fit(double[] ranks, double[] values) {
        var all = Arrays.stream(values).summaryStatistics();
        Law flat = new Law(all.getAverage(), 0, 0, 0);
        if (ranks.length < 3 || all.getMax() - all.getMin() <= FLAT * Math.abs(all.getAverage())) {
            return flat;
        }
        Map<Law, Double> errors = new LinkedHashMap<>(Map.of(flat, flat.crossValidated(ranks, values)));
        IntStream.rangeClosed(-12, 36)
                .filter(twelfths -> twelfths % 3 == 0 || twelfths % 4 == 0)
                .forEach(twelfths -> IntStream.rangeClosed(twelfths == 0 ? 1 : 0, twelfths % 6 == 0 ? 2 : 0)
                        .mapToObj(logs -> new Law(0, 1, twelfths, logs).through(ranks, values, -1))
                        .forEach(law -> errors.put(law, law.crossValidated(ranks, values))));
        errors.values().removeIf(error -> !Double.isFinite(error));
        // No time or count falls without end.
        errors.keySet().removeIf(law -> law.factor < 0 && law.twelfths >= 0 && all.getMin() >= 0);
        double least = errors.values().stream().min(Double::compare).orElse(0.0);
        return errors.keySet().stream()
                .filter(law -> errors.getOrDefault(law, 0.0) <= NEARLY * least + 1e-9)
                .min(Comparator.comparingInt(Law::complexity).thenComparingDouble(law -> errors.getOrDefault(law, 0.0)))
                .orElse(flat);
    }

    private int complexity() {
        return (twelfths == 0 ? 0 : twelfths % 12 == 0 ? 1 : twelfths % 6 == 0 ? 2 : 3) + logs;
    }

    private double term(double ranks) {
        return Math.pow(ranks, twelfths / 12.0) * Math.pow(Math.log(ranks) / Math.log(2), logs);
    }

    public double at(double ranks) {
        return constant + factor * term(ranks);
    }

    /** This form, fitted to all points but one. */
    private Law through(double[] ranks, double[] values, int without) {
        var line = new SimpleRegression();
        int[] kept = IntStream.range(0, ranks.length).filter(n -> n != without).toArray();
        Arrays.stream(kept).forEach(n -> line.addData(term(ranks[n]), values[n]));
        if (complexity() == 0) {
            return new Law(
                    Arrays.stream(kept).mapToDouble(n -> values[n]).average().orElseThrow(), 0, 0, 0);
        }
        if (twelfths < 0 && line.getIntercept() < 0 && StatUtils.min(values) >= 0) {
            // No time or count falls below 0, however many ranks there are.
            var toZero = new SimpleRegression(false);
            Arrays.stream(kept).forEach(n -> toZero.addData(term(ranks[n]), values[n]));
            return new Law(0, toZero.getSlope(), twelfths, logs);
        }
        double intercept = Math.abs(line.getIntercept()) < 1e-12 * StatUtils.min(values) ? 0 : line.getIntercept();
        return new Law(intercept, line.getSlope(), twelfths, logs);
    }

    /** The mean of the errors, each as a share of the value and its prediction together. */
    private double crossValidated(double[] ranks, double[] values) {
        return IntStream.range(0, ranks.length)
                .mapToDouble(n -> {
                    double predicted = through(ranks, values, n).at(ranks[n]);
                    return Math.abs(predicted - values[n])
                            / Math.max(Double.MIN_NORMAL, Math.abs(predicted) + Math.abs(values[n]));
                })
                .average()
                .orElseThrow();
    }

    public double exponent() {
        return twelfths / 12.0;
    }

    /** Whether it grows at least as a root of the ranks. */
    boolean grows() {
        return factor > 0 && twelfths > 0;
    }

    @Override
    public String toString() {
        DoubleFunction<String> number = value -> String.format(Locale.ROOT, "%.4g", value);
        int common = BigInteger.valueOf(twelfths).gcd(BigInteger.valueOf(12)).intValue();
        String power = twelfths == 0
                ? ""
                : twelfths == 12
                        ? " p"
                        : common == 12 ? " p^" + twelfths / 12 : " p^(" + twelfths / common + "/" + 12 / common + ")";
        return number.apply(constant)
                + (factor == 0
                        ? ""
                        : (factor < 0 ? " - " : " + ")
                                + number.apply(Math.abs(factor))
                                + power
                                + List.of("", " log2(p)", " log2(p)^2").get(logs));
    }
}
