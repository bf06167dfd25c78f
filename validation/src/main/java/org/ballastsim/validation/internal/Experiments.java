package org.ballastsim.validation.internal;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.mpi.internal.Recording;
import org.ballastsim.simulator.internal.Picoseconds;
import org.ballastsim.simulator.schedule.Exchange;
import org.ballastsim.simulator.schedule.Label;
import org.ballastsim.simulator.schedule.Part;
import org.ballastsim.simulator.schedule.Step;

/** The schedule that measures a link, and the reading of its timeline. It is played as any other, at the same cost. */
final class Experiments {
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

    /** Between rank 0 and a partner. */
    Experiments(int ranks, int partner) {
        this.ranks = ranks;
        this.partner = partner;
    }

    /** 8, 12, 16, 24, 32 and so on. */
    private static IntStream sizes() {
        return IntStream.iterate(
                8, size -> size <= LARGEST, size -> Integer.bitCount(size) == 1 ? size / 2 * 3 : size / 3 * 4);
    }

    /** Long enough for a message to arrive over a slow network. */
    private static double pause(int bytes) {
        return 300e-6 + bytes / 0.5e9;
    }

    List<Part> parts() {
        return sizes().mapToObj(this::parts).flatMap(List::stream).toList();
    }

    private List<Part> parts(int bytes) {
        var both = new Exchange(ranks, new int[] {0, partner}, new int[] {partner, 0}, new double[] {bytes, bytes}, 1);
        var oneWay = new Exchange(ranks, new int[] {0}, new int[] {partner}, new double[] {bytes}, 1);
        Label idle = label(bytes, Shows.NOTHING);
        Function<IntPredicate, Step> pause = who -> new Step.Work(
                idle,
                IntStream.range(0, ranks)
                        .mapToDouble(rank -> who.test(rank) ? pause(bytes) : 0)
                        .toArray());
        return List.of(
                new Part.Loop(4, 1, both.steps(idle)),
                new Part.Loop(
                        Math.max(12, 8_000_000 / (bytes + 16_000)),
                        1,
                        List.of(
                                new Step.Post(label(bytes, Shows.POST), both),
                                new Step.Await(label(bytes, Shows.AWAIT), both))),
                new Part.Loop(
                        LATE_TURNS,
                        1,
                        List.of(
                                new Step.Post(idle, both),
                                pause.apply(rank -> rank == 0 || rank == partner),
                                new Step.Await(label(bytes, Shows.LATE_AWAIT), both))),
                new Part.Loop(
                        LATE_TURNS / 2,
                        1,
                        List.of(
                                pause.apply(rank -> rank == partner),
                                new Step.Post(label(bytes, Shows.LATE_RECEIVER), oneWay),
                                new Step.Await(label(bytes, Shows.LATE_RECEIVER), oneWay),
                                new Step.Post(idle, both),
                                new Step.Await(idle, both))));
    }

    private Label label(int bytes, Shows shows) {
        return new Label(bytes + " bytes with rank " + partner, shows.name());
    }

    /** Each figure is the median over the runs of its mean in a run, since a schedule's time is a sum. */
    List<Sample> read(Recording recording) {
        List<Map<Label, DoubleSummaryStatistics>> runs = IntStream.range(
                        0, recording.times().size())
                .mapToObj(run -> durations(recording, run))
                .toList();
        ToDoubleFunction<Label> typical = label -> StatUtils.percentile(
                runs.stream()
                        .mapToDouble(
                                run -> Objects.requireNonNull(run.get(label)).getAverage())
                        .toArray(),
                50);
        return sizes().mapToObj(bytes -> {
                    double posting = typical.applyAsDouble(label(bytes, Shows.POST));
                    return new Sample(
                            bytes,
                            posting + typical.applyAsDouble(label(bytes, Shows.AWAIT)),
                            posting,
                            typical.applyAsDouble(label(bytes, Shows.LATE_AWAIT)),
                            // The post and the await share the label, and one of them holds the whole pause.
                            2 * typical.applyAsDouble(label(bytes, Shows.LATE_RECEIVER)) > 0.75 * pause(bytes));
                })
                .toList();
    }

    private Map<Label, DoubleSummaryStatistics> durations(Recording recording, int run) {
        Map<Label, DoubleSummaryStatistics> durations = new HashMap<>();
        recording.play(run, (step, timeStep, entry, exit) -> {
            int other = step.label().type().equals(Shows.LATE_RECEIVER.name()) ? 0 : partner;
            durations
                    .computeIfAbsent(step.label(), label -> new DoubleSummaryStatistics())
                    .accept(Picoseconds.toSeconds(exit[0] - entry[0] + exit[other] - entry[other]) / 2);
        });
        return durations;
    }
}
