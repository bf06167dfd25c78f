package org.ballastsim.simulator.internal.analysis;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.schedule.AllToAll;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** Communication by the MPI call that would do it, and the distribution of message sizes. */
public final class MpiCallTotals {
    /** Class 0 is empty messages, and class n those of up to 2^(n-1) bytes. */
    private static final int SIZE_CLASSES = Long.SIZE + 1;

    /** An operation's calls, the bytes that they send, and its seconds, each for the mean rank. */
    public record Operation(String name, double calls, double bytes, double time) {}

    /** The messages of up to {@code limit} bytes, and of more than half that. */
    public record SizeClass(double limit, long messages, double bytes) {}

    private final Map<String, Operation> operations = new LinkedHashMap<>();
    private final SizeClass[] sizes = new SizeClass[SIZE_CLASSES];

    /** Weak, because what changes with the time step is never seen again. */
    private final Map<Traffic, List<SizeClass>> classified = new WeakHashMap<>();

    MpiCallTotals() {
        Arrays.setAll(sizes, n -> new SizeClass(limitOf(n), 0, 0));
    }

    void record(Step step, double picosecondsOfAll, int ranks, long times) {
        double bytes = 0;
        for (Traffic traffic : step.sent()) {
            bytes += traffic.totalBytes();
            for (SizeClass more : classified.computeIfAbsent(traffic, MpiCallTotals::classify)) {
                int n = classOf(more.limit());
                sizes[n] = new SizeClass(
                        more.limit(),
                        sizes[n].messages() + times * more.messages(),
                        sizes[n].bytes() + (double) times * more.bytes());
            }
        }
        String name = step instanceof Step.Post
                ? "isend"
                : step instanceof Step.Await ? "waitall" : step.label().type();
        double calls = step instanceof Step.Post post
                ? (double) post.exchange().totalMessages() / ranks
                : step instanceof Step.Finish
                        ? 0
                        : (double)
                                        (step instanceof Step.Observed call
                                                ? call.callers()
                                                : step.label().ranks().count(ranks))
                                / ranks;
        operations.merge(
                name,
                new Operation(
                        name,
                        (double) times * calls,
                        (double) times * bytes / ranks,
                        (double) times * Picoseconds.toSeconds(picosecondsOfAll / ranks)),
                (a, b) -> new Operation(name, a.calls() + b.calls(), a.bytes() + b.bytes(), a.time() + b.time()));
    }

    private static List<SizeClass> classify(Traffic traffic) {
        long[] messages = new long[SIZE_CLASSES];
        double[] bytes = new double[SIZE_CLASSES];
        for (int rank = 0; rank < traffic.ranks(); rank++) {
            int sends = traffic.sends(rank);
            // In an all-to-all, a rank's first message stands for all of them.
            int alike = traffic instanceof AllToAll ? sends : 1;
            for (int n = 0; n < sends; n += alike) {
                double size = traffic.bytes(rank, n);
                messages[classOf(size)] += alike;
                bytes[classOf(size)] += alike * size;
            }
        }
        return IntStream.range(0, SIZE_CLASSES)
                .filter(n -> messages[n] > 0)
                .mapToObj(n -> new SizeClass(limitOf(n), messages[n], bytes[n]))
                .toList();
    }

    private static double limitOf(int sizeClass) {
        return sizeClass == 0 ? 0 : Math.scalb(1.0, sizeClass - 1);
    }

    private static int classOf(double bytes) {
        return bytes == 0 ? 0 : 1 + Long.SIZE - Long.numberOfLeadingZeros((long) Math.ceil(bytes) - 1);
    }

    public List<Operation> all() {
        return List.copyOf(operations.values());
    }

    /** The classes that have any messages, smallest first. */
    public List<SizeClass> sizes() {
        return Arrays.stream(sizes).filter(size -> size.messages() > 0).toList();
    }
}
