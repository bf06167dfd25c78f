package org.ballastsim.validation.internal.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ballastsim.mpi.internal.job.MeasuredRuns;
import org.ballastsim.mpi.internal.rank.ReplayOptions;

/** Reasons not to trust a measurement. */
public final class Disturbances {
    /** The share of a run beyond which a disturbance spoils it. */
    private static final double TOLERATED = 0.1;

    private Disturbances() {}

    /** Lists the reasons. {@code transfer} is a rank's mean seconds of transfer in the median run. */
    public static List<String> about(MeasuredRuns measured, ReplayOptions options, double transfer) {
        double time = measured.times().get(measured.median());
        List<String> doubts = new ArrayList<>();
        crowding(measured).ifPresent(crowding -> {
            if (!options.sleeps()) {
                doubts.add(crowding);
            } else if (transfer > TOLERATED * time) {
                doubts.add(crowding + ", so transfer, which is " + percent(transfer / time)
                        + " of the run, is mostly waiting for one");
            }
        });
        competition(measured).ifPresent(doubts::add);
        scatter(measured.times()).ifPresent(doubts::add);
        return doubts;
    }

    static Optional<String> crowding(MeasuredRuns measured) {
        return measured.crowding().map(crowding -> "the machine is oversubscribed: " + crowding);
    }

    static Optional<String> competition(MeasuredRuns measured) {
        double lost = measured.lost(measured.median()) / measured.times().get(measured.median());
        return lost > TOLERATED
                ? Optional.of(
                        "the machine is too busy: a rank was kept from its work for " + percent(lost) + " of the run")
                : Optional.empty();
    }

    /** Says so if the runs differ too much. The slowest quarter is left out, since it does not move the median. */
    static Optional<String> scatter(List<Double> times) {
        List<Double> sorted = times.stream().sorted().toList();
        double range = (sorted.get(sorted.size() - 1 - sorted.size() / 4) - sorted.get(0))
                / sorted.get((sorted.size() - 1) / 2);
        return range > TOLERATED
                ? Optional.of("the machine is too noisy: the runs differ by " + percent(range))
                : Optional.empty();
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
