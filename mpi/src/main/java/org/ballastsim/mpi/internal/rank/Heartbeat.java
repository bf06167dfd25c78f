package org.ballastsim.mpi.internal.rank;

import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/** Keeps track of where a rank has got to, and reports that once a second from a thread of its own. */
public final class Heartbeat {
    /** The position that is reported for a rank which has not yet returned from MPI_Init. */
    public static final String STARTING = "the start of MPI";

    private static final String BETWEEN_RUNS = "the pause between runs";

    /** A rank's state: a count that rises while it gets on, its share of the timed runs, and its phase in words. */
    public record Beat(long moves, double done, String place) {}

    /** Which of so many timed runs is under way, and how many steps it has. Before the first, all three are 0. */
    private record Turn(int run, int runs, int steps) {}

    // The rank writes these with no fence, which would cost time in every step. A look that is late does no harm.
    private final AtomicLong moves = new AtomicLong();
    private final AtomicLong busyUntil = new AtomicLong(Long.MIN_VALUE);
    private final AtomicInteger step = new AtomicInteger();
    private final AtomicReference<@Nullable String> path = new AtomicReference<>();
    private volatile OptionalDouble expected = OptionalDouble.empty();
    private volatile Turn turn = new Turn(0, 0, 0);
    private long busyBeats;

    /** Starts the thread, which ends with the process. */
    public void watch(Consumer<Beat> watcher) {
        var thread = new Thread(
                () -> {
                    while (true) {
                        watcher.accept(look());
                        LockSupport.parkNanos(1_000_000_000);
                    }
                },
                "pulse");
        thread.setDaemon(true);
        thread.start();
    }

    private Beat look() {
        busyBeats += System.nanoTime() < busyUntil.get() ? 1 : 0;
        Turn now = turn;
        String phase = path.get();
        return new Beat(
                moves.get() + busyBeats,
                now.runs == 0 ? 0 : (now.run + Math.min(1, step.get() / (now.steps + 1.0))) / now.runs,
                phase != null ? Wording.quote(phase) : moves.get() == 0 ? STARTING : BETWEEN_RUNS);
    }

    /** The expected seconds of the run at hand; empty while the rank waits to be given one. */
    public OptionalDouble expected() {
        return expected;
    }

    void begin(double seconds) {
        expected = OptionalDouble.of(seconds);
        run(0, 0, 0);
    }

    void end() {
        expected = OptionalDouble.empty();
    }

    void run(int number, int runs, int steps) {
        step.set(0);
        turn = new Turn(number, runs, steps);
    }

    void at(String phase, int position) {
        path.setOpaque(phase);
        step.setOpaque(position);
        moves.setOpaque(moves.getPlain() + 1);
    }

    void betweenRuns() {
        path.set(null);
        moves.incrementAndGet();
    }

    void busyUntil(long deadline) {
        busyUntil.setOpaque(deadline);
    }
}
