package org.ballastsim.formats.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.limit.Heap;

/** One of OTF2's files while it is being written. An attribute is a number, a {@link Byte} or a text. */
final class Otf2Stream {
    static final int CHUNK_SIZE = 16 << 20;

    /** What a chunk keeps free for a time and for its end. */
    private static final int SPARE = 32;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final boolean hasEvents;
    private final ByteArrayOutputStream whole = new ByteArrayOutputStream();
    private long events;
    private long time = -1;

    Otf2Stream(boolean hasEvents) {
        this.hasEvents = hasEvents;
        startChunk();
    }

    private void startChunk() {
        bytes.reset();
        bytes.writeBytes(new byte[] {Otf2Records.CHUNK, Otf2Records.LITTLE_ENDIAN});
        addFull(bytes, events + 1);
        addFull(bytes, 0);
        time = -1;
    }

    /** A chunk's head has the number of its last event. */
    private void closeChunk(int size) {
        whole.writeBytes(ByteBuffer.wrap(Arrays.copyOf(bytes.toByteArray(), size))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(Otf2Records.CHUNK_HEAD - Long.BYTES, events)
                .array());
    }

    private static void addFull(ByteArrayOutputStream to, long number) {
        IntStream.range(0, Long.BYTES).forEach(n -> to.write((byte) (number >> (8 * n))));
    }

    private static void add(ByteArrayOutputStream to, Object attribute) {
        if (attribute instanceof Byte octet) {
            to.write(octet.byteValue());
        } else if (attribute instanceof String text) {
            to.writeBytes((text.replace('\0', ' ') + '\0').getBytes(UTF_8));
        } else if (attribute instanceof Collection<?> several) {
            several.forEach(each -> add(to, each));
        } else {
            long number = ((Number) attribute).longValue();
            int count = number < 0 ? -1 : (Long.SIZE + 7 - Long.numberOfLeadingZeros(number)) / 8;
            to.write((byte) count);
            IntStream.range(0, count).forEach(n -> to.write((byte) (number >> (8 * n))));
        }
    }

    void define(int kind, Object... attributes) {
        event(-1, kind, attributes);
    }

    void event(long at, int kind, Object... attributes) {
        var body = new ByteArrayOutputStream();
        add(body, List.of(attributes));
        if (bytes.size() + body.size() + SPARE > chunkSize()) {
            Heap.require(3.0 * whole.size(), () -> "writing so long a trace");
            closeChunk(chunkSize());
            startChunk();
        }
        if (at != time) {
            time = at;
            bytes.write((byte) Otf2Records.TIME);
            addFull(bytes, at);
        }
        bytes.write((byte) kind);
        if (!hasEvents || !Otf2Records.WITHOUT_LENGTH.contains(kind)) {
            bytes.write((byte) Math.min(0xff, body.size()));
        }
        if (body.size() >= 0xff) {
            addFull(bytes, body.size());
        }
        bytes.writeBytes(body.toByteArray());
        events += hasEvents ? 1 : 0;
    }

    int chunkSize() {
        return hasEvents ? 1 << 20 : CHUNK_SIZE;
    }

    long events() {
        return events;
    }

    byte[] finish() {
        bytes.writeBytes(new byte[] {Otf2Records.END_OF_FILE, 1});
        closeChunk(bytes.size());
        return whole.toByteArray();
    }
}
