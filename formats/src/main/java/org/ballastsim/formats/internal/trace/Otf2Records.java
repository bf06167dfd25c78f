package org.ballastsim.formats.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.schedule.CollectiveCall;

/**
 * Goes through the records of one of OTF2's files. Its library is written in C and has no binding for Java, so the
 * format is read here: chunks of a fixed size, and numbers that start with their count of bytes.
 */
final class Otf2Records {
    static final int END_OF_FILE = 2;
    static final int CHUNK = 3;
    static final int LITTLE_ENDIAN = 0x42;
    static final int CHUNK_HEAD = 18;

    // The kinds of definition.
    static final int CLOCK = 5;
    static final int MAPPING = 5;
    static final int CLOCK_OFFSET = 6;
    static final int STRING = 10;
    static final int NODE = 12;
    static final int PROCESS = 13;
    static final int LOCATION = 14;
    static final int REGION = 15;
    static final int GROUP = 18;
    static final int COMMUNICATOR = 22;

    // The kinds of event.
    static final int TIME = 5;
    static final int ENTER = 12;
    static final int LEAVE = 13;
    static final int SEND = 14;
    static final int ISEND = 15;
    static final int ISEND_COMPLETE = 16;
    static final int IRECV_REQUEST = 17;
    static final int RECV = 18;
    static final int IRECV = 19;
    static final int COLLECTIVE_BEGIN = 22;
    static final int COLLECTIVE_END = 23;
    static final int COLLECTIVE_REQUEST = 85;
    static final int COLLECTIVE_COMPLETE = 86;

    // The values of some attributes.
    static final int MPI = 4;
    static final int ALL_LOCATIONS = 4;
    static final int SOME_RANKS = 5;
    static final int ONE_RANK = 6;

    /** The collective operations, by their numbers. */
    static final List<String> OPERATIONS =
            Wording.words("Barrier Bcast Gather Gatherv Scatter Scatterv Allgather Allgatherv"
                    + " Alltoall Alltoallv Alltoallw Allreduce Reduce Reduce_scatter Scan Exscan Reduce_scatter_block");

    /** The events that are one number, and so do not state their length. */
    static final Set<Integer> WITHOUT_LENGTH =
            Set.of(ENTER, LEAVE, ISEND_COMPLETE, IRECV_REQUEST, 20, 21, 24, 28, 29, 30);

    private final ByteBuffer bytes;

    private Otf2Records(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    static ByteBuffer bytes(InputFile file) {
        Heap.require(2.0 * file.path().orElseThrow().toFile().length(), () -> "reading " + file.name());
        return ByteBuffer.wrap(file.read(InputStream::readAllBytes)).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Gives each record's kind to a reader, which takes from it as much as it needs. */
    static void read(InputFile file, long chunkSize, boolean hasEvents, ObjIntConsumer<Otf2Records> reader) {
        var records = new Otf2Records(bytes(file));
        ByteBuffer bytes = records.bytes;
        try {
            for (long chunk = 0; ; chunk += chunkSize) {
                bytes.position(Math.toIntExact(chunk));
                if (records.octet() != CHUNK || records.octet() != LITTLE_ENDIAN) {
                    throw new IllegalArgumentException();
                }
                bytes.position((int) chunk + CHUNK_HEAD);
                for (int kind; bytes.position() < chunk + chunkSize && (kind = records.octet()) != 0; ) {
                    if (kind == END_OF_FILE) {
                        return;
                    }
                    int end = records.end(kind, hasEvents);
                    reader.accept(records, kind);
                    bytes.position(end);
                }
            }
        } catch (BufferUnderflowException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | ArithmeticException damage) {
            throw file.error(
                    "this file of the trace is cut short or damaged, near byte " + Wording.number(bytes.position()));
        }
    }

    private int end(int kind, boolean isEvent) {
        long length;
        if (isEvent && (kind == TIME || WITHOUT_LENGTH.contains(kind))) {
            length = kind == TIME ? Long.BYTES : 1 + Math.max(0, bytes.get(bytes.position()));
        } else {
            length = octet();
            length = length == 0xff ? full() : length;
        }
        if (length < 0 || length > bytes.remaining()) {
            throw new BufferUnderflowException();
        }
        return bytes.position() + (int) length;
    }

    int octet() {
        return bytes.get() & 0xff;
    }

    long full() {
        return bytes.getLong();
    }

    /** It is -1 where OTF2 has no value. */
    long number() {
        int count = bytes.get();
        long number = count < 0 ? -1 : 0;
        for (int n = 0; n < count; n++) {
            number |= (long) octet() << (8 * n);
        }
        return number;
    }

    String text() {
        int start = bytes.position();
        int end = start;
        while (bytes.get(end) != 0) {
            end++;
        }
        return UTF_8.decode(bytes.slice(start, end - start)).toString();
    }

    /** Score-P counts a collective's bytes once for each rank that they go to. */
    static int copies(CollectiveCall call, int ranks) {
        return call == CollectiveCall.REDUCE || call == CollectiveCall.GATHER ? 1 : ranks;
    }
}
