package org.ballastsim.validation.internal.fit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.Cut;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.scenarios.internal.Workbench;
import org.ballastsim.simulator.internal.analysis.Spread;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.schedule.Label;

/** A variant whose partition stays fixed while its parameters change. */
record Subject(
        Workbench bench,
        Variant variant,
        Cut cut,
        Optional<Measured> measured,
        Function<Map<String, String>, Setup> setups) {
    static Subject of(Workbench bench, Variant variant) {
        Cut cut = bench.plan().cut(variant);
        return new Subject(
                bench,
                variant,
                cut,
                Measured.of(bench.plan(), variant, cut, bench.monitor()::warning),
                bench.plan().onPartition(variant, cut));
    }

    List<Measured.Reading> readings() {
        return measured.map(Measured::readings).orElse(List.of());
    }

    /** The run time and then each reading, over as many steps as were measured. */
    double[] predict(Map<String, String> values) {
        Setup setup = setups.apply(values);
        List<Measured.Reading> readings = readings();
        long[][] times = new long[1 + readings.size()][setup.schedule().ranks()];
        Map<Label, int[]> counted = new HashMap<>();
        Simulation.either(setup.schedule(), setup.machine(), (step, timeStep, entry, exit) -> {
            times[0] = exit;
            for (int n : counted.computeIfAbsent(
                    step.label(),
                    label -> IntStream.range(0, readings.size())
                            .filter(each -> readings.get(each).timer().covers(label))
                            .toArray())) {
                long[] sums = times[n + 1];
                Arrays.setAll(sums, rank -> sums[rank] + exit[rank] - entry[rank]);
            }
        });
        return IntStream.range(0, times.length)
                .mapToDouble(n -> {
                    Spread spread = Spread.of(times[n]);
                    return switch (n == 0 ? "max" : readings.get(n - 1).stat()) {
                        case "min" -> spread.min();
                        case "mean" -> spread.mean();
                        default -> spread.max();
                    };
                })
                .map(time -> time * measured.map(Measured::scale).orElse(1.0))
                .toArray();
    }

    /** In the same order. */
    double[] observed() {
        return DoubleStream.concat(
                        DoubleStream.of(measured.orElseThrow().total()),
                        readings().stream().mapToDouble(Measured.Reading::seconds))
                .toArray();
    }
}
