package org.ballastsim.mpi.internal.rank;

import java.nio.ByteBuffer;
import java.util.List;
import org.ballastsim.mpi.Transport;

/**
 * Ballast's own messages between the runs. All have one tag and none is a collective, so a profile tells them apart.
 */
final class Courier {
    static final int TAG = 0;
    private static final int CHUNK = 1 << 20;

    private final Transport transport;
    private final Pulse pulse;
    private ByteBuffer buffer;
    private boolean politely = true;

    Courier(Transport transport, Pulse pulse) {
        this.transport = transport;
        this.pulse = pulse;
        buffer = transport.reserve(CHUNK, 1);
    }

    /** Makes the buffer, which it shares with the runs, large enough for those. */
    ByteBuffer reserve(List<Lanes> lanes) {
        buffer = transport.reserve(
                lanes.stream().mapToInt(Lanes::bytes).reduce(CHUNK, Math::max),
                lanes.stream().mapToInt(Lanes::requests).reduce(1, Math::max));
        return buffer;
    }

    void waitPolitely(boolean wanted) {
        politely = wanted;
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

    void sendParcel(int to, byte[] parcel) {
        send(to, parcel.length);
        for (int done = 0; done < parcel.length; done += CHUNK) {
            int bytes = Math.min(CHUNK, parcel.length - done);
            buffer.put(0, parcel, done, bytes);
            sendBuffer(to, bytes);
        }
    }

    byte[] receiveParcel(int from) {
        byte[] parcel = new byte[Math.toIntExact(receive(from))];
        for (int done = 0; done < parcel.length; done += CHUNK) {
            int bytes = Math.min(CHUNK, parcel.length - done);
            receiveBuffer(from, bytes);
            buffer.get(0, parcel, done, bytes);
        }
        return parcel;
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
        pulse.betweenRuns();
        transport.await(0, 1, politely);
    }
}
