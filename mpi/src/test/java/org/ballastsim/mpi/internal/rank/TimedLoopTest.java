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

class TimedLoopTest {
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
        public void await(int firstRequest, int count, boolean sleeps) {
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

    private static final RankStep.Load LOAD =
            new RankStep.Load(0, List.of(new RankStep.Message(1, 100)), List.of(new RankStep.Message(1, 100)));
    private static final List<RankStep> ACTS = List.of(
            new RankStep.Work("w", 100),
            new RankStep.Post("h", LOAD, 50),
            new RankStep.Await("h", LOAD, 50),
            new RankStep.Call("c", LOAD, CollectiveCall.ALLREDUCE, IntArrayList.of(100, 100), 50, 50));

    private final Idle transport = new Idle();
    private final RankProgram program = new RankProgram(
            ACTS, IntArrayList.wrap(IntStream.range(0, 40_000).map(n -> n % 4).toArray()));
    private final BufferLayout lanes = new BufferLayout(program);
    private final TimedLoop loop =
            new TimedLoop(transport, program, lanes, new DummyWork(false, new Heartbeat()), new Heartbeat());

    @Test
    void theTimedLoopAllocatesNothing() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        loop.play(System.nanoTime(), Long.MAX_VALUE, null);
        long before = threads.getCurrentThreadAllocatedBytes();
        long[] exits = loop.play(System.nanoTime(), Long.MAX_VALUE, null);
        // One object in each step would be 640,000 bytes. Asking costs a few.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4000);
        assertThat(transport.calls).isEqualTo(2 * 40_000);
        assertThat(exits).isSorted();
    }

    @Test
    void theAuditNoticesAMessageThatNeverCame() {
        var checker = new MessageCheck(0, ByteBuffer.allocate(lanes.bytes()), lanes);
        assertThatThrownBy(() -> loop.play(0, 0, checker)).hasMessageContaining("from rank 1 is not what was sent");
    }

    @Test
    void aClockThatIsAheadAndDriftsIsBroughtToRankZeros() {
        // It is 5,000 ahead at first, and gains 1 in 100. The run starts at 1,000 by rank 0.
        var before = new ClockSync(5000, 5000, 1000);
        assertThat(before.sinceStart(5000 + 4000, new ClockSync(5000 + 10_000, 5100, 0)))
                .isEqualTo(4000 - 40 - 1000);
    }
}
