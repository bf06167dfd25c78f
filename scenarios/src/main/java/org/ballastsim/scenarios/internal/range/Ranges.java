package org.ballastsim.scenarios.internal.range;

import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.Covariance;
import org.apache.commons.math3.util.MathArrays;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.run.RunBuilder;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Step;

/** Gives the predictions of a fitted scenario their ranges, which cover the error of its parameters and its own. */
public final class Ranges {
    /** A speedup rests on a parameter if that could move it by this share. */
    private static final double MATTERS = 0.02;

    /**
     * No run is taken to be more than so many times as fast as its work in perfect balance. Caches can do that much.
     */
    private static final double MOST_CACHE_GAIN = 1.5;

    private final FitSummary fit;
    private final RunBuilder builder;
    private final Draws draws;
    private final double[] normals = Draws.normals();

    private Ranges(FitSummary fit, RunBuilder builder) {
        this.fit = fit;
        this.builder = builder.silent();
        draws = new Draws(fit);
    }

    /** Empty unless the scenario has been fitted. */
    public static Optional<Ranges> of(ScenarioSpec scenario, RunBuilder builder) {
        return scenario.document().find(FitSummary.KEY).map(written -> new Ranges(FitSummary.read(written), builder));
    }

    public ScenarioError error() {
        return fit.error();
    }

    /** The interval of a fitted parameter's unknown. */
    public Interval ofUnknown(int n) {
        double value = fit.unknowns().get(n).value();
        return Interval.of(
                Arrays.stream(draws.shiftsOf(n)).map(shift -> value + shift).toArray(), value);
    }

    /** Simulates a run once more for each fitted parameter, on the partition and the placement that it has. */
    public Sensitivity sensitivity(PreparedRun run) {
        PartitionedVariant fixed = run.partitioned()
                .with(run.withItsPlacement())
                .with(run.partitioned().builder().sharingGhosts());
        double seconds = Math.max(Double.MIN_NORMAL, run.time());
        double[] slopes = IntStream.range(0, fit.unknowns().size())
                .parallel()
                .mapToDouble(n -> slope(fixed, n, seconds))
                .toArray();
        Partition partition = run.partition();
        int digest = IntStream.range(0, partition.cells())
                .reduce(0, (sum, cell) -> 31 * (31 * sum + partition.patchOf(cell)) + partition.rankOf(cell));
        return new Sensitivity(seconds, DoubleList.of(slopes), Traits.of(run, seconds), work(run) / seconds, digest);
    }

    /** A parameter that no longer has its fitted value has been set by the user, and is not in doubt. */
    private double slope(PartitionedVariant run, int n, double seconds) {
        FitSummary.Unknown unknown = fit.unknowns().get(n);
        FittedParameter parameter = unknown.parameter();
        Setting present = run.variant().parameters().values().get(parameter.name());
        if (present == null || !present.text().equals(parameter.text(parameter.value(unknown.value()), 12))) {
            return 0;
        }
        double step = FittedParameter.nudge(unknown.value());
        Map<String, String> nudged = FittedParameter.values(List.of(parameter), new double[] {unknown.value() + step});
        return (builder.prepare(run.with(run.variant().withParameters(nudged))).time() / seconds - 1) / step;
    }

    private static double work(PreparedRun run) {
        double[] picoseconds = new double[1];
        int ranks = run.schedule().ranks();
        StepCounts.forEach(run.schedule(), (step, runs, varies) -> {
            if (step instanceof Step.Work work) {
                picoseconds[0] += runs
                        * IntStream.range(0, ranks)
                                .mapToDouble(rank -> (double) work.picoseconds(rank))
                                .sum();
            }
        });
        return Picoseconds.toSeconds(picoseconds[0] / ranks);
    }

    private double distance(Sensitivity run) {
        return run.traits().distance(fit.runs().values());
    }

    /** The most by which the scenario's own error could lower the logarithm of a run's time. */
    private static double room(Sensitivity run) {
        return Math.log(MOST_CACHE_GAIN / Math.min(1, run.workShare()));
    }

    public Interval time(Sensitivity run) {
        double spread = Math.sqrt(fit.error().variance(distance(run)));
        double[] times = draws.logFactors(run.slopes());
        Arrays.setAll(
                times, draw -> run.seconds() * Math.exp(times[draw] + Math.max(-room(run), spread * normals[draw])));
        return Interval.of(times, run.seconds());
    }

    /**
     * The variance of the difference between the scenario's errors in two runs. Each partition has an error of its own,
     * but a small change to a run shares most of that run's.
     */
    private double errorBetween(Sensitivity a, Sensitivity b) {
        double apart = a.traits().distance(b.traits());
        double own = a.partition() == b.partition() ? Math.min(1, apart) : 1;
        return 2 * Math.pow(own * fit.error().near(), 2)
                + Math.pow(fit.error().far() * Math.min(apart, Math.hypot(distance(a), distance(b))), 2);
    }

    /** The covariance of the logarithms of two runs' times. */
    public double covariance(Sensitivity a, Sensitivity b) {
        double shared = fit.error().variance(distance(a)) + fit.error().variance(distance(b)) - errorBetween(a, b);
        return new Covariance().covariance(draws.logFactors(a.slopes()), draws.logFactors(b.slopes())) + shared / 2;
    }

    /** The ranges of a run that is predicted to have some speedup over a baseline. */
    public FitRange range(Sensitivity run, Sensitivity baseline, OptionalDouble speedup) {
        double[] gains = MathArrays.ebeSubtract(draws.logFactors(baseline.slopes()), draws.logFactors(run.slopes()));
        List<String> restsOn = IntStream.range(0, fit.unknowns().size())
                .filter(n -> !fit.unknowns().get(n).determined() && moves(draws.shiftsOf(n), gains))
                .mapToObj(n -> fit.unknowns().get(n).parameter().name())
                .toList();
        double spread = Math.sqrt(errorBetween(run, baseline));
        Arrays.setAll(
                gains,
                draw -> Math.exp(gains[draw] + Math.min(room(run), Math.max(-room(baseline), spread * normals[draw]))));
        return new FitRange(
                time(run),
                speedup.stream().mapToObj(Interval.of(gains, 1)::times).findFirst(),
                restsOn);
    }

    /**
     * Whether the part of some logarithms that goes with an unknown matters, and is more than the draws' own scatter.
     */
    private static boolean moves(double[] shifts, double[] logarithms) {
        double part = Math.abs(new Covariance().covariance(shifts, logarithms)) / Math.sqrt(StatUtils.variance(shifts));
        return Interval.DEVIATIONS * part > MATTERS && part > 0.1 * Math.sqrt(StatUtils.variance(logarithms));
    }
}
