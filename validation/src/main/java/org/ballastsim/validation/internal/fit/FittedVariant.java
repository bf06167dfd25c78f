package org.ballastsim.validation.internal.fit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.run.RunBuilder;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.analysis.Spread;
import org.ballastsim.simulator.internal.replay.Tally;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.simulator.internal.schedule.Step;

/** A variant whose partition stays fixed while its parameters change. */
record FittedVariant(RunBuilder builder, PartitionedVariant partitioned, Optional<Measured> measured) {
    static FittedVariant of(StudyRunner runner, VariantSpec variant) {
        PartitionedVariant partitioned = runner.builder().partition(variant);
        return new FittedVariant(
                runner.builder(),
                partitioned.with(partitioned.builder().sharingGhosts()),
                Measured.of(runner, partitioned));
    }

    VariantSpec variant() {
        return partitioned.variant();
    }

    /** Whether another partition of this variant gives some cell to another rank. */
    boolean isCutOtherwiseThan(FittedVariant other) {
        Partition own = partitioned.partition();
        return IntStream.range(0, own.cells())
                .anyMatch(cell ->
                        own.rankOf(cell) != other.partitioned.partition().rankOf(cell));
    }

    /** Prepares the run with these values for the fitted parameters. */
    PreparedRun prepare(Map<String, String> values) {
        return builder.prepare(partitioned.with(variant().withParameters(values)));
    }

    List<Measured.Reading> readings() {
        return measured.map(Measured::readings).orElse(List.of());
    }

    /** The run time and then each reading, over as many steps as were measured and the ranks that have the timer. */
    double[] predict(Map<String, String> values) {
        PreparedRun prepared = prepare(values);
        List<Measured.Reading> readings = readings();
        long[][] times = new long[1 + readings.size()][prepared.schedule().ranks()];
        Map<PhaseLabel, int[]> counted = new HashMap<>();
        prepared.engine().run(prepared.schedule(), prepared.machine(), new Tally() {
            @Override
            public void record(Step step, int timeStep, long[] entry, long[] exit) {
                times[0] = exit;
                for (int n : counted.computeIfAbsent(step.label(), FittedVariant.this::timersOf)) {
                    long[] sums = times[n + 1];
                    Arrays.setAll(sums, rank -> sums[rank] + weight() * (exit[rank] - entry[rank]));
                }
            }
        });
        return IntStream.range(0, times.length)
                .mapToDouble(n -> {
                    RankSet ranks = counted.keySet().stream()
                            .filter(label ->
                                    n > 0 && readings.get(n - 1).timer().covers(label))
                            .map(PhaseLabel::ranks)
                            .reduce(RankSet::union)
                            .orElse(RankSet.ALL);
                    Spread spread = Spread.of(ranks.select(times[n]));
                    return switch (n == 0 ? "max" : readings.get(n - 1).stat()) {
                        case "min" -> spread.min();
                        case "mean" -> spread.mean();
                        default -> spread.max();
                    };
                })
                .map(time -> time * measured.map(Measured::scale).orElse(1.0))
                .toArray();
    }

    private int[] timersOf(PhaseLabel label) {
        return IntStream.range(0, readings().size())
                .filter(each -> readings().get(each).timer().covers(label))
                .toArray();
    }

    /** A figure as a share of the measured run. */
    double share(double seconds) {
        return seconds / measured.orElseThrow().total();
    }

    /** The measured seconds, in the order of {@link #predict}. */
    double[] observed() {
        return DoubleStream.concat(
                        DoubleStream.of(measured.orElseThrow().total()),
                        readings().stream().mapToDouble(Measured.Reading::seconds))
                .toArray();
    }
}
