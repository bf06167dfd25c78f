package org.ballastsim.scenarios.internal.range;

import java.util.Collection;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.internal.expression.PatchShapes;
import org.ballastsim.simulator.internal.replay.StepCounts;

/**
 * Figures that tell how unlike two runs are, each as a logarithm to base 2: the cores; a rank's patches, messages and
 * bytes; the ghost cells for each cell; and the core-seconds of a step. A cost that a scenario lacks is likely to
 * follow one of them.
 */
public record Traits(List<Double> doublings) {
    static final int COUNT = 6;

    public static Traits of(PreparedRun run, double seconds) {
        PartitionedVariant variant = run.partitioned();
        double cores = (double) variant.ranks() * variant.threads();
        double[] sent = new double[2];
        StepCounts.forEach(
                run.schedule(),
                (step, runs, varies) -> step.sent().forEach(traffic -> {
                    sent[0] += runs * (double) traffic.totalMessages() / variant.ranks() / variant.steps();
                    sent[1] += runs * traffic.totalBytes() / variant.ranks() / variant.steps();
                }));
        PatchShapes shapes = variant.builder().shapes();
        // The small amounts that are added keep a run that sends nothing at a finite distance from the others.
        return new Traits(DoubleStream.of(
                        cores,
                        (double) shapes.occupied().total() / variant.ranks(),
                        1 + sent[0],
                        1000 + sent[1],
                        0.01
                                + StatUtils.sum(shapes.of(PatchShapes.GHOSTS))
                                        / StatUtils.sum(shapes.of(PatchShapes.CELLS)),
                        1e-12 + cores * seconds / variant.steps())
                .mapToObj(figure -> Math.rint(100 * Math.log(figure) / Math.log(2)) / 100)
                .toList());
    }

    /** The most doublings by which the two differ in any figure. */
    public double distance(Traits other) {
        return IntStream.range(0, COUNT)
                .mapToDouble(n -> Math.abs(doublings.get(n) - other.doublings.get(n)))
                .max()
                .orElseThrow();
    }

    /** The distance to the nearest of some runs. With none, it is that of a run that is not much like them. */
    public double distance(Collection<Traits> runs) {
        return runs.stream().mapToDouble(this::distance).min().orElse(3);
    }
}
