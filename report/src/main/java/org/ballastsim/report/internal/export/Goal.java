package org.ballastsim.report.internal.export;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.PrintWriter;
import java.util.function.DoubleConsumer;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** The GOAL language of LogGOPSim. Its lines imply no order, so each names what it has to follow. */
final class Goal implements RankTrace.Writer {
    private final PrintWriter out;
    private final int rank;
    private final IntArrayList unfinished = new IntArrayList();
    private int labels;
    private long owed;

    private Goal(PrintWriter out, int rank) {
        this.out = out;
        this.rank = rank;
    }

    static void write(PreparedRun prepared, PrintWriter out, DoubleConsumer progress) {
        int ranks = prepared.schedule().ranks();
        var program = new RankTrace(prepared.schedule(), prepared.machine());
        out.print("num_ranks " + ranks + "\n");
        for (int rank = 0; rank < ranks; rank++) {
            progress.accept((double) rank / ranks);
            out.print("\nrank " + rank + " {\n");
            var goal = new Goal(out, rank);
            program.write(rank, goal);
            // A rank that ends in a receive would otherwise not count it in its time.
            goal.next("calc 0");
            out.print("}\n");
        }
    }

    /** GOAL has whole nanoseconds. The remainder is carried on, so that rounding does not add up. */
    @Override
    public void work(long picoseconds) {
        owed += picoseconds;
        long nanoseconds = Math.floorDiv(owed + 500, 1000);
        if (nanoseconds > 0) {
            owed -= 1000 * nanoseconds;
            next("calc " + nanoseconds);
        }
    }

    /** LogGOPSim mishandles a size of 0, so an empty message has one byte. */
    @Override
    public void post(Traffic traffic, MessagesByReceiver deliveries, int tag) {
        MessagesByReceiver.sent(
                traffic, rank, (to, bytes) -> next("send " + Math.max(1, bytes) + "b to " + to + " tag " + tag));
    }

    @Override
    public void await(Traffic traffic, MessagesByReceiver deliveries, int tag) {
        if (unfinished.size() > 1) {
            next("calc 0");
        }
        var received = new IntArrayList();
        deliveries.received(
                rank,
                (from, bytes) -> received.add(line("recv " + Math.max(1, bytes) + "b from " + from + " tag " + tag)));
        if (!received.isEmpty()) {
            unfinished.clear();
            unfinished.addAll(received);
        }
    }

    /** An operation that all that follows has to wait for. */
    private void next(String operation) {
        int label = line(operation);
        unfinished.clear();
        unfinished.add(label);
    }

    private int line(String operation) {
        int label = ++labels;
        out.print("l" + label + ": " + operation + "\n");
        unfinished.forEach(earlier -> out.print("l" + label + " requires l" + earlier + "\n"));
        return label;
    }
}
