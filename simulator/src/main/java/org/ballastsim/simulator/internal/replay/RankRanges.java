package org.ballastsim.simulator.internal.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Shares a loop over the ranks among the idle cores. One such loop lasts some microseconds, which is less than the
 * JDK's pools take to wake a thread, so these helpers stay awake for a moment after each.
 */
public final class RankRanges {
    /** Fewer ranks than this are not worth handing to another core. */
    private static final int FEWEST = 2048;

    /** How often a thread looks for news, which takes some tens of nanoseconds, before it gives up its core. */
    private static final int PATIENCE = 20_000;

    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final ReentrantLock IN_USE = new ReentrantLock();
    private static final List<Helper> HELPERS = new ArrayList<>();

    private RankRanges() {}

    /** Work on the ranks from {@code from} up to, but without, {@code to}. It writes only what is theirs. */
    @FunctionalInterface
    public interface Task {
        void run(int from, int to);
    }

    /** Returns when all the ranks are done. While a study uses the cores for whole runs, the caller does them alone. */
    public static void forEach(int ranks, Task task) {
        int parts = Math.min(CORES, ranks / FEWEST);
        if (parts < 2 || ForkJoinPool.commonPool().getActiveThreadCount() > 0 || !IN_USE.tryLock()) {
            task.run(0, ranks);
            return;
        }
        try {
            share(ranks, parts, task);
        } finally {
            IN_USE.unlock();
        }
    }

    /** A core gets the same ranks each time, and so finds them in its cache. */
    private static void share(int ranks, int parts, Task task) {
        while (HELPERS.size() < parts - 1) {
            HELPERS.add(new Helper());
        }
        for (int part = 1; part < parts; part++) {
            HELPERS.get(part - 1).offer(new Range(task, (int) ((long) ranks * part / parts), (int)
                    ((long) ranks * (part + 1) / parts)));
        }
        Throwable failure = new Range(task, 0, ranks / parts).attempt();
        for (int part = 1; part < parts; part++) {
            Throwable other = HELPERS.get(part - 1).finish();
            failure = failure == null ? other : failure;
        }
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private record Range(Task task, int from, int to) {
        /** Gives what went wrong, since nothing may be thrown while another core is still at work. */
        @Nullable
        Throwable attempt() {
            try {
                task.run(from, to);
                return null;
            } catch (RuntimeException | Error failure) {
                return failure;
            }
        }
    }

    private static final class Helper {
        private final AtomicReference<@Nullable Range> offered = new AtomicReference<>();
        private final Thread thread = new Thread(this::serve, "ballast-ranks");
        private volatile boolean asleep;
        private volatile boolean done;
        private @Nullable Throwable failure;

        Helper() {
            thread.setDaemon(true);
            thread.start();
        }

        void offer(Range range) {
            done = false;
            offered.set(range);
            if (asleep) {
                LockSupport.unpark(thread);
            }
        }

        /** A range that the helper has not yet begun is taken back, so a busy machine holds nobody up. */
        @Nullable
        Throwable finish() {
            Range untouched = offered.getAndSet(null);
            if (untouched != null) {
                return untouched.attempt();
            }
            for (long looks = 0; !done; looks++) {
                if (looks < PATIENCE) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.parkNanos(10_000);
                }
            }
            return failure;
        }

        private void serve() {
            for (int looks = 0; ; looks++) {
                Range range = offered.get() == null ? null : offered.getAndSet(null);
                if (range != null) {
                    failure = range.attempt();
                    done = true;
                    looks = 0;
                } else if (looks < PATIENCE) {
                    Thread.onSpinWait();
                } else {
                    asleep = true;
                    if (offered.get() == null) {
                        LockSupport.park();
                    }
                    asleep = false;
                    looks = 0;
                }
            }
        }
    }
}
