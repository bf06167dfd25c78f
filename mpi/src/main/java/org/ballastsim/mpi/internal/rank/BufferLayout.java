package org.ballastsim.mpi.internal.rank;

import java.util.List;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/** Divides a rank's buffer and its requests into lanes, one for each exchange that may be open at the same time. */
public final class BufferLayout {
    private final int[] outboxes;
    private final int[] inboxes;
    private final int[] firstRequests;

    public BufferLayout(RankProgram program) {
        List<RankStep.Load> loads = program.actions().stream()
                .flatMap(action -> action.loads().stream())
                .toList();
        int count = 1 + loads.stream().mapToInt(RankStep.Load::lane).max().orElse(0);
        outboxes = new int[count + 1];
        inboxes = new int[count];
        firstRequests = new int[count + 1];
        for (int lane = 0; lane < count; lane++) {
            long sent = 0;
            long received = 0;
            int requests = 0;
            for (RankStep.Load load : loads) {
                if (load.lane() == lane) {
                    sent = Math.max(sent, total(load.sends()));
                    received = Math.max(received, total(load.receives()));
                    requests = Math.max(
                            requests, load.sends().size() + load.receives().size());
                }
            }
            inboxes[lane] = fitting(outboxes[lane] + onPage(sent));
            outboxes[lane + 1] = fitting(inboxes[lane] + onPage(received));
            firstRequests[lane + 1] = firstRequests[lane] + requests;
        }
    }

    private static long total(List<RankStep.Message> messages) {
        return messages.stream().mapToLong(RankStep.Message::bytes).sum();
    }

    /** Rounds up to a page, so that what one rank reads and another writes never shares a cache line. */
    private static long onPage(long bytes) {
        return (bytes / 4096 + 1) * 4096;
    }

    /** Refuses a size that is too large for MPI's 32-bit counts. */
    public static int fitting(long bytes) {
        if (bytes > Limits.ARRAY) {
            throw new BadInputException("a rank would have " + Wording.count(bytes, "byte")
                    + " under way at once, more than a replay's limit of 2 GiB");
        }
        return (int) bytes;
    }

    int count() {
        return inboxes.length;
    }

    int outbox(RankStep.Load load) {
        return outboxes[load.lane()];
    }

    int inbox(RankStep.Load load) {
        return inboxes[load.lane()];
    }

    int firstRequest(RankStep.Load load) {
        return firstRequests[load.lane()];
    }

    public int bytes() {
        return outboxes[count()];
    }

    int requests() {
        return firstRequests[count()];
    }
}
