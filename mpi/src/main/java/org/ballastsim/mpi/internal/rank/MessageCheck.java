package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.HashCommon;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.schedule.CollectiveCall;

/**
 * Shows that each message arrives whole, from the right rank and in the right turn. Both ends of each are stamped with
 * a hash of those, which a short, stray or stale message would not have.
 */
final class MessageCheck {
    private static final int STAMP = 16;

    private final int rank;
    private final ByteBuffer buffer;
    private final BufferLayout lanes;

    /** How often each lane has been used, which is the same on all ranks. */
    private final long[] turns;

    private final Map<CollectiveCall, Long> calls = new EnumMap<>(CollectiveCall.class);
    private long messages;
    private long bytes;

    MessageCheck(int rank, ByteBuffer buffer, BufferLayout lanes) {
        this.rank = rank;
        this.buffer = buffer;
        this.lanes = lanes;
        turns = new long[lanes.count()];
    }

    void stamp(RankStep.Load load, boolean reduced) {
        long turn = ++turns[load.lane()];
        int offset = lanes.outbox(load);
        for (RankStep.Message message : load.sends()) {
            for (int n = 0; n < message.bytes(); n = next(n, message)) {
                buffer.put(offset + n, (byte) (mark(rank, message.peer(), turn, n) | others(rank, reduced)));
            }
            offset += message.bytes();
        }
    }

    void check(RankStep.Await await) {
        check(await.path(), await.load(), rank, false);
        messages += await.load().receives().size();
        bytes += await.load().receives().stream()
                .mapToLong(RankStep.Message::bytes)
                .sum();
    }

    void check(RankStep.Call call) {
        boolean personal = call.kind() == CollectiveCall.SCATTER || call.kind() == CollectiveCall.ALLTOALL;
        check(call.path(), call.load(), personal ? rank : RankStep.Message.ANYONE, call.reduces());
        calls.merge(call.kind(), 1L, Long::sum);
    }

    private void check(String path, RankStep.Load load, int addressee, boolean reduced) {
        int offset = lanes.inbox(load);
        for (RankStep.Message message : load.receives()) {
            for (int n = 0; n < message.bytes(); n = next(n, message)) {
                int expected = -1;
                for (int source = reduced ? 0 : message.peer(); source <= message.peer(); source++) {
                    expected &= mark(source, addressee, turns[load.lane()], n) | others(source, reduced);
                }
                if (buffer.get(offset + n) != (byte) expected) {
                    throw new RunFailure("in " + Wording.quote(path) + ", byte " + n + " of " + message.bytes()
                            + " from rank " + message.peer() + " is not what was sent");
                }
            }
            offset += message.bytes();
        }
    }

    /** In a reduction each rank may clear only one bit of a byte, or a few ranks would clear them all. */
    private static int others(int source, boolean reduced) {
        return reduced ? ~(1 << (source % Byte.SIZE)) : 0;
    }

    private static int next(int position, RankStep.Message message) {
        return position + 1 < STAMP ? position + 1 : Math.max(position + 1, message.bytes() - STAMP);
    }

    private static byte mark(int source, int addressee, long turn, int position) {
        return (byte) HashCommon.murmurHash3(
                HashCommon.murmurHash3(HashCommon.murmurHash3(turn) + ((long) source << Integer.SIZE) + addressee)
                        + position);
    }

    ReceivedTotals totals() {
        return new ReceivedTotals(messages, bytes, calls);
    }
}
