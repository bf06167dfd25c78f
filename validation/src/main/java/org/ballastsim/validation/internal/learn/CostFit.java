package org.ballastsim.validation.internal.learn;

import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.scenarios.internal.range.FittedParameter;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.validation.internal.fit.NonNegativeLeastSquares;

/**
 * A phase's work as a sum of terms, fitted to the ranks' times.
 *
 * @param seconds for each term that is used, in a time step
 * @param error the mean rank's seconds by which the fit is off
 */
record CostFit(Map<Term, Double> seconds, double error) {
    /** A further term has to remove this share of the error, which has to be above a share of the work. */
    private static final double WORTH_A_TERM = 0.5;

    private static final double NOISE = 0.03;

    /**
     * Something that work may follow, with its sum on each rank of each recording.
     *
     * @param key of a compute phase
     * @param factor what the time is multiplied by there
     * @param isUsual whether it is tried from the start
     */
    record Term(String key, String factor, DoubleList sums, boolean isUsual) {}

    /** Few ranks could be fitted by almost anything, so each term has to earn its place. */
    static CostFit of(double[] times, List<Term> terms) {
        double mean = StatUtils.mean(times);
        CostFit best = solve(times, terms.stream().filter(Term::isUsual).toList());
        for (Term extra : terms.stream().filter(term -> !term.isUsual).toList()) {
            List<Term> more = Stream.concat(terms.stream().filter(Term::isUsual), Stream.of(extra))
                    .toList();
            CostFit other = solve(times, more);
            best = times.length >= other.seconds.size() + 2
                            && best.error > NOISE * mean
                            && other.error < WORTH_A_TERM * best.error
                    ? other
                    : best;
        }
        Map<Term, Double> found = best.seconds;
        return solve(
                times,
                terms.stream()
                        .filter(term ->
                                found.getOrDefault(term, 0.0) * StatUtils.mean(term.sums.toDoubleArray()) > 0.01 * mean)
                        .toList());
    }

    private static CostFit solve(double[] times, List<Term> terms) {
        Map<Term, Double> seconds = new LinkedHashMap<>();
        double[] left = times.clone();
        if (!terms.isEmpty()) {
            double[] x = NonNegativeLeastSquares.solve(
                    MatrixUtils.createRealMatrix(terms.stream()
                                    .map(term -> term.sums.toDoubleArray())
                                    .toArray(double[][]::new))
                            .transpose(),
                    times);
            IntStream.range(0, x.length).filter(n -> x[n] > 0).forEach(n -> seconds.put(terms.get(n), x[n]));
        }
        // However badly the terms fit, no work is lost.
        double fitted = seconds.entrySet().stream()
                .mapToDouble(term ->
                        term.getValue() * StatUtils.sum(term.getKey().sums.toDoubleArray()))
                .sum();
        seconds.replaceAll((term, cost) -> cost * StatUtils.sum(times) / fitted);
        seconds.forEach((term, cost) -> Arrays.setAll(left, n -> left[n] - cost * term.sums.getDouble(n)));
        return new CostFit(seconds, Arrays.stream(left).map(Math::abs).average().orElseThrow());
    }

    /** The keys of a compute phase that runs so many times in a step. */
    Map<String, String> keys(double turns) {
        Map<String, String> keys = new LinkedHashMap<>();
        seconds.forEach((term, cost) -> keys.merge(
                term.key,
                time(cost / turns) + (term.factor.isEmpty() ? "" : " * " + term.factor),
                (a, b) -> a + " + " + b));
        return keys;
    }

    static String time(double seconds) {
        return new FittedParameter("", 1, Quantity.TIME, OptionalDouble.empty()).text(seconds, 4);
    }
}
