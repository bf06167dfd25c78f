package org.ballastsim.validation.internal.tune;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.scenarios.internal.range.Ranges;
import org.ballastsim.scenarios.internal.range.Sensitivity;

/** Weighs contenders against one another, by the logarithms of their times. */
final class Shortlist<T extends Shortlist.Entry> {
    /** A setting that has been simulated, and may have run. */
    interface Entry {
        Sensitivity sensitivity();

        OptionalDouble measured();

        /** The seconds that it is thought to take. */
        double time();
    }

    /** Of settings that tie, the one is offered whose time is best with three chances in four. */
    private static final double CAUTION = 0.674;

    /** The outcomes of a run are tried at so many points. */
    private static final int OUTCOMES = 101;

    private final List<T> contenders;
    private final double[] means;
    private final double[][] covariance;
    private final double noise;

    Shortlist(List<T> contenders, Ranges ranges) {
        this.contenders = contenders;
        noise = noise(ranges);
        means = contenders.stream()
                .mapToDouble(contender -> Math.log(contender.time()))
                .toArray();
        covariance = new double[means.length][means.length];
        for (int a = 0; a < means.length; a++) {
            for (int b = 0; b <= a; b++) {
                covariance[a][b] = hasRun(a) || hasRun(b)
                        ? (a == b ? noise * noise : 0)
                        : ranges.covariance(
                                contenders.get(a).sensitivity(),
                                contenders.get(b).sensitivity());
                covariance[b][a] = covariance[a][b];
            }
        }
    }

    /** By how much two runs of one setting differ. It is taken to be half the error near a measured run. */
    static double noise(Ranges ranges) {
        return ranges.error().near() / 2;
    }

    private boolean hasRun(int n) {
        return contenders.get(n).measured().isPresent();
    }

    private IntStream all() {
        return IntStream.range(0, means.length);
    }

    private IntStream tied() {
        int fastest =
                all().boxed().min(Comparator.comparingDouble(n -> means[n])).orElseThrow();
        return all().filter(n -> means[n] - means[fastest]
                <= Interval.DEVIATIONS
                        * Math.sqrt(Math.max(
                                0, covariance[n][n] + covariance[fastest][fastest] - 2 * covariance[n][fastest])));
    }

    /** The fastest, and those that its range cannot tell from it. */
    List<T> ties() {
        return tied().mapToObj(contenders::get).toList();
    }

    T safest() {
        return contenders.get(tied().boxed()
                .min(Comparator.comparingDouble(n -> means[n] + CAUTION * Math.sqrt(covariance[n][n])))
                .orElseThrow());
    }

    /** The one to run next, and the share of the time that this is expected to save. Empty if all have run. */
    Optional<Map.Entry<T, Double>> mostTelling() {
        return all().filter(n -> !hasRun(n))
                .mapToObj(n -> Map.entry(contenders.get(n), -Math.expm1(-expectedGain(n))))
                .max(Map.Entry.comparingByValue());
    }

    /**
     * By how much the best time is expected to fall once one contender has run, since its time moves the predictions of
     * all that are like it. This is the knowledge gradient of Frazier, Powell and Dayanik (2009).
     */
    private double expectedGain(int run) {
        var normal = new NormalDistribution(null, 0, 1);
        double spread = Math.sqrt(covariance[run][run] + noise * noise);
        return StatUtils.min(means)
                - IntStream.range(0, OUTCOMES)
                        .mapToDouble(n -> normal.inverseCumulativeProbability((n + 0.5) / OUTCOMES))
                        .map(outcome -> all().mapToDouble(n -> means[n] + covariance[n][run] / spread * outcome)
                                .min()
                                .orElseThrow())
                        .average()
                        .orElseThrow();
    }
}
