package org.ballastsim.validation.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ballastsim.mpi.internal.Recording;
import org.ballastsim.mpi.internal.rank.Manner;

/** Reasons not to trust a measurement. */
final class Doubts {
    /** The share of a run beyond which a disturbance spoils it. */
    private static final double TOLERATED = 0.1;

    private Doubts() {}

    /** {@code transfer} is the mean seconds of it in the median run. */
    static List<String> about(Recording recording, Manner manner, double transfer) {
        double time = recording.times().get(recording.median());
        List<String> doubts = new ArrayList<>();
        crowding(recording).ifPresent(crowding -> {
            if (!manner.sleeps()) {
                doubts.add(crowding);
            } else if (transfer > TOLERATED * time) {
                doubts.add(crowding + ", so transfer, which is " + percent(transfer / time)
                        + " of the run, is mostly waiting for one");
            }
        });
        competition(recording).ifPresent(doubts::add);
        scatter(recording.times()).ifPresent(doubts::add);
        return doubts;
    }

    static Optional<String> crowding(Recording recording) {
        return recording.crowding().map(crowding -> "the machine is oversubscribed: " + crowding);
    }

    static Optional<String> competition(Recording recording) {
        double lost = recording.lost(recording.median()) / recording.times().get(recording.median());
        return lost > TOLERATED
                ? Optional.of(
                        "the machine is too busy: a rank was kept from its work for " + percent(lost) + " of the run")
                : Optional.empty();
    }

    /** The median shrugs off a few slow runs, so the slowest quarter is not held against it. */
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
