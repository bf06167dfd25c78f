package org.ballastsim.mpi.internal.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.mpi.Transport;
import org.ballastsim.simulator.schedule.CollectiveCall;
import org.junit.jupiter.api.Test;

class PlayerTest {
    /** A rank whose messages go nowhere. */
    private static final class Idle implements Transport {
        private long calls;

        @Override
        public int rank() {
            return 0;
        }

        @Override
        public int size() {
            return 2;
        }

        @Override
        public String host() {
            return "here";
        }

        @Override
        public String library() {
            return "none";
        }

        @Override
        public ByteBuffer reserve(int bytes, int requests) {
            return ByteBuffer.allocate(bytes);
        }

        @Override
        public void send(int request, int offset, int bytes, int to, int tag) {
            calls++;
        }

        @Override
        public void receive(int request, int offset, int bytes, int from, int tag) {
            calls++;
        }

        @Override
        public void await(int firstRequest, int count, boolean politely) {
            calls++;
        }

        @Override
        public void call(CollectiveCall kind, int from, int into, int[] bytes) {
            calls++;
        }

        @Override
        public void finish() {}

        @Override
        public void abort() {}
    }

    private static final Act.Load LOAD =
            new Act.Load(0, List.of(new Act.Message(1, 100)), List.of(new Act.Message(1, 100)));
    private static final List<Act> ACTS = List.of(
            new Act.Work("w", 100),
            new Act.Post("h", LOAD, 50),
            new Act.Await("h", LOAD, 50),
            new Act.Call("c", LOAD, CollectiveCall.ALLREDUCE, IntArrayList.of(100, 100), 50, 50));

    private final Idle transport = new Idle();
    private final Role role = new Role(
            ACTS, IntArrayList.wrap(IntStream.range(0, 40_000).map(n -> n % 4).toArray()));
    private final Lanes lanes = new Lanes(role);
    private final Player player = new Player(transport, role, lanes, new Worker(false, new Pulse()), new Pulse());

    @Test
    void theTimedLoopAllocatesNothing() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        player.play(System.nanoTime(), Long.MAX_VALUE, null);
        long before = threads.getCurrentThreadAllocatedBytes();
        long[] exits = player.play(System.nanoTime(), Long.MAX_VALUE, null);
        // One object in each step would be 640,000 bytes. Asking costs a few.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4000);
        assertThat(transport.calls).isEqualTo(2 * 40_000);
        assertThat(exits).isSorted();
    }

    @Test
    void theAuditNoticesAMessageThatNeverCame() {
        var audit = new Audit(0, ByteBuffer.allocate(lanes.bytes()), lanes);
        assertThatThrownBy(() -> player.play(0, 0, audit)).hasMessageContaining("from rank 1 is not what was sent");
    }

    @Test
    void aClockThatIsAheadAndDriftsIsBroughtToRankZeros() {
        // It is 5,000 ahead at first, and gains 1 in 100. The run starts at 1,000 by rank 0.
        var before = new Cue(5000, 5000, 1000);
        assertThat(before.sinceStart(5000 + 4000, new Cue(5000 + 10_000, 5100, 0)))
                .isEqualTo(4000 - 40 - 1000);
    }
}
