package org.ballastsim.mpi.internal.rank;

import java.nio.ByteBuffer;
import java.util.List;
import org.ballastsim.mpi.Transport;

/**
 * Ballast's own messages between the runs. All have one tag and none is a collective, so a profile tells them apart.
 */
final class ControlChannel {
    static final int TAG = 0;
    private static final int CHUNK = 1 << 20;

    private final Transport transport;
    private final Heartbeat heartbeat;
    private ByteBuffer buffer;
    private boolean sleeps = true;

    ControlChannel(Transport transport, Heartbeat heartbeat) {
        this.transport = transport;
        this.heartbeat = heartbeat;
        buffer = transport.reserve(CHUNK, 1);
    }

    /** Makes the buffer, which it shares with the runs, large enough for those. */
    ByteBuffer reserve(List<BufferLayout> lanes) {
        buffer = transport.reserve(
                lanes.stream().mapToInt(BufferLayout::bytes).reduce(CHUNK, Math::max),
                lanes.stream().mapToInt(BufferLayout::requests).reduce(1, Math::max));
        return buffer;
    }

    void sleepWhileWaiting(boolean wanted) {
        sleeps = wanted;
    }

    int rank() {
        return transport.rank();
    }

    int size() {
        return transport.size();
    }

    void send(int to, long value) {
        buffer.putLong(0, value);
        sendBuffer(to, Long.BYTES);
    }

    long receive(int from) {
        receiveBuffer(from, Long.BYTES);
        return buffer.getLong(0);
    }

    /** Gives every rank the value of rank 0. */
    long share(long value) {
        if (rank() > 0) {
            return receive(0);
        }
        for (int to = 1; to < size(); to++) {
            send(to, value);
        }
        return value;
    }

    void sendBytes(int to, byte[] serialized) {
        send(to, serialized.length);
        for (int done = 0; done < serialized.length; done += CHUNK) {
            int bytes = Math.min(CHUNK, serialized.length - done);
            buffer.put(0, serialized, done, bytes);
            sendBuffer(to, bytes);
        }
    }

    byte[] receiveBytes(int from) {
        byte[] serialized = new byte[Math.toIntExact(receive(from))];
        for (int done = 0; done < serialized.length; done += CHUNK) {
            int bytes = Math.min(CHUNK, serialized.length - done);
            receiveBuffer(from, bytes);
            buffer.get(0, serialized, done, bytes);
        }
        return serialized;
    }

    private void sendBuffer(int to, int bytes) {
        transport.send(0, 0, bytes, to, TAG);
        complete();
    }

    private void receiveBuffer(int from, int bytes) {
        transport.receive(0, 0, bytes, from, TAG);
        complete();
    }

    private void complete() {
        heartbeat.betweenRuns();
        transport.await(0, 1, sleeps);
    }
}
