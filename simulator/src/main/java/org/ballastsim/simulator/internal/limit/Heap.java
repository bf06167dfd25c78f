package org.ballastsim.simulator.internal.limit;

import java.util.Locale;
import java.util.function.Supplier;
import org.ballastsim.simulator.input.BadInputException;

/** Refuses work that will not fit in memory, before it starts. */
public final class Heap {
    private static final double MIB = 1 << 20;

    /** Collectors cannot fill the heap to the brim, least of all with a few large arrays. */
    private static final double USABLE = 0.9;

    private Heap() {}

    /** Throws unless this many bytes more can be allocated; {@code work} says what they are for. */
    public static void require(double bytes, Supplier<String> work) {
        Runtime runtime = Runtime.getRuntime();
        double room = USABLE * runtime.maxMemory();
        if (bytes + used(runtime) <= room) {
            return;
        }
        // What is in use may be mostly garbage.
        runtime.gc();
        double needed = bytes + used(runtime);
        if (needed > room) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%s needs about %,.0f MiB of memory, but Java may use %,.0f MiB; raise that with"
                            + " JAVA_OPTS=-Xmx%.0fg",
                    work.get(),
                    needed / USABLE / MIB,
                    runtime.maxMemory() / MIB,
                    Math.ceil(1.5 * needed / MIB / 1024)));
        }
    }

    /** What to say when the estimates were too low, and the memory did run out. */
    public static String exhausted() {
        double most = Runtime.getRuntime().maxMemory() / MIB;
        return String.format(
                Locale.ROOT,
                "this needs more than the %,.0f MiB of memory that Java may use; raise that, as in JAVA_OPTS=-Xmx%.0fg",
                most,
                Math.ceil(2 * most / 1024));
    }

    /** The bytes that can be allocated at the least. */
    public static double free() {
        Runtime runtime = Runtime.getRuntime();
        return Math.max(0, USABLE * runtime.maxMemory() - used(runtime));
    }

    private static double used(Runtime runtime) {
        return (double) (runtime.totalMemory() - runtime.freeMemory());
    }
}
