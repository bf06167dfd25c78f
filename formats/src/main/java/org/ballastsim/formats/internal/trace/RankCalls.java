package org.ballastsim.formats.internal.trace;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.schedule.CollectiveCall;
import org.jspecify.annotations.Nullable;

/**
 * The MPI calls of one rank, in order, and the operations that they start and end. Times are picoseconds. It keeps
 * columns, since a run has millions.
 */
public final class RankCalls {
    public static final int NONE = -1;

    /** The function of a call that only marks where some work ends. */
    public static final String NO_FUNCTION = "";

    /** With the tables that are made of it later. */
    private static final int BYTES_A_CALL = 160;

    /** What an operation does. */
    public enum Kind {
        SEND,
        RECEIVE,
        COLLECTIVE
    }

    /** One send, receive or collective. Ranks are those of the whole job. */
    public static final class Operation {
        public final Kind kind;
        public int group;
        public long bytes;

        /** The call that started it, and that which ended it or else {@link #NONE}. */
        public final int start;

        public int end = NONE;

        /** The other rank, or the root. It is {@link #NONE} if there is none, or it is not known yet. */
        public int peer;

        /** The tag, or for a collective the number of its {@link CollectiveCall}. */
        public int tag;

        /** The receive of a send, or the send of a receive. */
        public @Nullable Operation partner;

        /** Which collective it is, if it is one. */
        CollectiveCall call = CollectiveCall.BARRIER;

        private Operation(Kind kind, int group, long bytes, int start) {
            this.kind = kind;
            this.group = group;
            this.bytes = bytes;
            this.start = start;
        }

        public CollectiveCall call() {
            return call;
        }
    }

    private final List<String> functions = new ArrayList<>();
    private final IntArrayList sites = new IntArrayList();
    private final LongArrayList entries = new LongArrayList();
    private final LongArrayList exits = new LongArrayList();
    private final LongArrayList works = new LongArrayList();
    private final List<Operation> operations = new ArrayList<>();
    private final String host;
    private long start;

    /** {@code start} is when MPI was ready. */
    public RankCalls(String host, long start) {
        this.host = host;
        this.start = start;
    }

    /** Adds an operation to the call that will be added next. */
    public Operation begin(Kind kind, int group, int peer, int tag, long bytes) {
        var operation = new Operation(kind, group, bytes, count());
        operation.peer = peer;
        operation.tag = tag;
        operations.add(operation);
        return operation;
    }

    /** {@code work} is the processor's time since the call before. */
    public void add(String function, int site, long entry, long exit, long work) {
        if (count() % (1 << 16) == 0) {
            Heap.require((double) BYTES_A_CALL * (1 << 16), () -> "reading so many MPI calls");
        }
        entries.add(Math.max(entry, end()));
        exits.add(Math.max(exit, entries.getLong(count())));
        works.add(work);
        sites.add(site);
        functions.add(function);
    }

    public String host() {
        return host;
    }

    public int count() {
        return functions.size();
    }

    public String function(int call) {
        return functions.get(call);
    }

    public int site(int call) {
        return sites.getInt(call);
    }

    public long entry(int call) {
        return entries.getLong(call);
    }

    /** For -1, the start. */
    public long exit(int call) {
        return call < 0 ? start : exits.getLong(call);
    }

    public long work(int call) {
        return works.getLong(call);
    }

    public long end() {
        return exit(count() - 1);
    }

    /** In the order of their starts. */
    public List<Operation> operations() {
        return operations;
    }

    /** For each call, the numbers of the operations that it starts, or of those that it ends. */
    public Groups byCall(ToIntFunction<Operation> call) {
        return Groups.by(operations.stream().mapToInt(call).toArray(), count());
    }

    void changeSites(IntUnaryOperator other) {
        sites.replaceAll(other::applyAsInt);
    }

    void changeTimes(LongUnaryOperator other) {
        start = other.applyAsLong(start);
        entries.replaceAll(other::applyAsLong);
        exits.replaceAll(other::applyAsLong);
    }

    /** Forgets the calls that end after a time, and any that was left half read. */
    void stopAt(long time) {
        int kept = (int) exits.longStream().filter(exit -> exit <= time).count();
        Stream.<List<?>>of(functions, sites, entries, exits, works)
                .forEach(column -> column.subList(kept, column.size()).clear());
        operations.removeIf(operation -> operation.start >= kept);
        operations.stream().filter(operation -> operation.end >= kept).forEach(operation -> operation.end = NONE);
    }
}
