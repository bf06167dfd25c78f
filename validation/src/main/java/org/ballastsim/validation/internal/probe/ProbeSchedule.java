package org.ballastsim.validation.internal.probe;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.mpi.internal.job.MeasuredRuns;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Step;

/**
 * The schedule that measures a link, and the reading of its timeline. It is replayed as any other, at the same cost.
 */
final class ProbeSchedule {
    private static final int LARGEST = 4 << 20;
    private static final int LATE_TURNS = 8;

    /** What a step is there to show. */
    private enum Shows {
        NOTHING,
        POST,
        AWAIT,
        LATE_AWAIT,
        LATE_RECEIVER
    }

    private final int ranks;
    private final int partner;

    /** Measures the link between rank 0 and a partner. */
    ProbeSchedule(int ranks, int partner) {
        this.ranks = ranks;
        this.partner = partner;
    }

    /** The sizes of the messages in bytes: 8, 12, 16, 24, 32 and so on. */
    private static IntStream sizes() {
        return IntStream.iterate(
                8, size -> size <= LARGEST, size -> Integer.bitCount(size) == 1 ? size / 2 * 3 : size / 3 * 4);
    }

    /** The seconds to pause so that a message has surely arrived, even over a slow network. */
    private static double pause(int bytes) {
        return 300e-6 + bytes / 0.5e9;
    }

    /** How many exchanges fill some milliseconds, so that the ticks of the operating system have their usual share. */
    private static int turns(int bytes) {
        return Math.max(12, 32_000_000 / (bytes + 16_000));
    }

    List<Part> parts() {
        return sizes().mapToObj(this::parts).flatMap(List::stream).toList();
    }

    private List<Part> parts(int bytes) {
        var both = new Exchange(ranks, new int[] {0, partner}, new int[] {partner, 0}, new double[] {bytes, bytes}, 1);
        var oneWay = new Exchange(ranks, new int[] {0}, new int[] {partner}, new double[] {bytes}, 1);
        PhaseLabel idle = label(bytes, Shows.NOTHING);
        Function<IntPredicate, Step> pause = who -> new Step.Work(
                idle,
                IntStream.range(0, ranks)
                        .mapToDouble(rank -> who.test(rank) ? pause(bytes) : 0)
                        .toArray());
        List<Part> prompt =
                List.of(new Step.Post(label(bytes, Shows.POST), both), new Step.Await(label(bytes, Shows.AWAIT), both));
        List<Part> lateAwait = List.of(
                new Step.Post(idle, both),
                pause.apply(rank -> rank == 0 || rank == partner),
                new Step.Await(label(bytes, Shows.LATE_AWAIT), both));
        List<Part> lateReceiver = new ArrayList<>(List.of(pause.apply(rank -> rank == partner)));
        lateReceiver.addAll(oneWay.steps(label(bytes, Shows.LATE_RECEIVER)));
        lateReceiver.addAll(both.steps(idle));
        return List.of(
                new Part.Loop(4, 1, both.steps(idle)),
                new Part.Loop(turns(bytes), 1, prompt),
                new Part.Loop(LATE_TURNS, 1, lateAwait),
                new Part.Loop(LATE_TURNS / 2, 1, lateReceiver));
    }

    private PhaseLabel label(int bytes, Shows shows) {
        return new PhaseLabel(bytes + " bytes with rank " + partner, shows.name());
    }

    /**
     * A schedule's time is a sum, so exchanges count by their mean in a run. The few late turns count by their median.
     */
    List<ExchangeTimes> read(MeasuredRuns measured) {
        List<Map<PhaseLabel, DoubleArrayList>> runs = IntStream.range(
                        0, measured.times().size())
                .mapToObj(run -> durations(measured, run))
                .toList();
        BiFunction<PhaseLabel, ToDoubleFunction<double[]>, Double> typical = (label, inRun) -> median(runs.stream()
                .mapToDouble(run -> inRun.applyAsDouble(
                        Objects.requireNonNull(run.get(label)).toDoubleArray()))
                .toArray());
        return sizes().mapToObj(bytes -> {
                    double posting = typical.apply(label(bytes, Shows.POST), StatUtils::mean);
                    return new ExchangeTimes(
                            bytes,
                            posting + typical.apply(label(bytes, Shows.AWAIT), StatUtils::mean),
                            posting,
                            typical.apply(label(bytes, Shows.LATE_AWAIT), ProbeSchedule::median),
                            // The post and the await share the label, and one of them holds the whole pause.
                            2 * typical.apply(label(bytes, Shows.LATE_RECEIVER), StatUtils::mean)
                                    > 0.75 * pause(bytes));
                })
                .toList();
    }

    /** For each run, the geometric mean over the sizes of an exchange's time. The run's own time is mostly pauses. */
    List<Double> paces(MeasuredRuns measured) {
        return IntStream.range(0, measured.times().size())
                .mapToObj(run -> durations(measured, run))
                .map(run -> StatUtils.geometricMean(sizes().mapToDouble(bytes -> Stream.of(Shows.POST, Shows.AWAIT)
                                .mapToDouble(
                                        shows -> StatUtils.mean(Objects.requireNonNull(run.get(label(bytes, shows)))
                                                .toDoubleArray()))
                                .sum())
                        .toArray()))
                .toList();
    }

    private static double median(double[] values) {
        return StatUtils.percentile(values, 50);
    }

    private Map<PhaseLabel, DoubleArrayList> durations(MeasuredRuns measured, int run) {
        Map<PhaseLabel, DoubleArrayList> durations = new HashMap<>();
        measured.play(run, (step, timeStep, entry, exit) -> {
            int other = step.label().type().equals(Shows.LATE_RECEIVER.name()) ? 0 : partner;
            durations
                    .computeIfAbsent(step.label(), label -> new DoubleArrayList())
                    .add(Picoseconds.toSeconds(exit[0] - entry[0] + exit[other] - entry[other]) / 2);
        });
        return durations;
    }
}
