package org.ballastsim.mpi.internal.library;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongToIntFunction;
import java.util.function.ToLongFunction;
import org.ballastsim.mpi.Transport;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** A rank of a native MPI job. */
final class NativeTransport implements Transport {
    private static final int LONGEST_TEXT = 8192;
    private static final long NAP = 50_000;

    /** The constants in which the two families differ. */
    private record Abi(long world, long bytes, long and, long noStatuses, int requestSize) {
        private static final Abi MPICH = new Abi(0x44000000, 0x4c00010d, 0x58000006, 1, Integer.BYTES);

        static Abi of(NativeLibrary library) {
            ToLongFunction<String> address =
                    name -> Pointer.nativeValue(library.getGlobalVariableAddress("ompi_mpi_" + name));
            try {
                return new Abi(
                        address.applyAsLong("comm_world"),
                        address.applyAsLong("byte"),
                        address.applyAsLong("op_band"),
                        0,
                        Long.BYTES);
            } catch (UnsatisfiedLinkError notOpenMpi) {
                return MPICH;
            }
        }
    }

    /** Memory outside the heap, which lives as long as its buffer. */
    private record Block(ByteBuffer buffer, long address) {
        static Block of(int bytes) {
            ByteBuffer buffer = ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
            return new Block(buffer, Pointer.nativeValue(Native.getDirectBufferPointer(buffer)));
        }
    }

    private final Abi abi;
    private final Block answer = Block.of(Integer.BYTES);
    private final int rank;
    private final int size;
    private final Block counts;
    private Block data = answer;
    private Block requests = answer;

    NativeTransport(NativeLibrary library) {

        abi = Abi.of(library);
        NativeCalls.bind(library);
        check(NativeCalls.init(0, 0));
        check(NativeCalls.commRank(abi.world, answer.address));
        rank = answer.buffer.getInt(0);
        check(NativeCalls.commSize(abi.world, answer.address));
        size = answer.buffer.getInt(0);
        counts = Block.of(2 * Integer.BYTES * size);
    }

    private static void check(int status) {
        if (status != 0) {
            throw new RunFailure("MPI returned the error " + status);
        }
    }

    @Override
    public int rank() {
        return rank;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public String host() {
        return text(name -> NativeCalls.getProcessorName(name, answer.address));
    }

    @Override
    public String library() {
        return text(version -> NativeCalls.getLibraryVersion(version, answer.address))
                .split("[,\n]", 2)[0]
                .replaceAll("(?i)\\s*version\\s*:|\\s+", " ")
                .replace("  ", " ")
                .strip();
    }

    private static String text(LongToIntFunction call) {
        try (var text = new Memory(LONGEST_TEXT)) {
            text.clear();
            check(call.applyAsInt(Pointer.nativeValue(text)));
            return text.getString(0);
        }
    }

    @Override
    public ByteBuffer reserve(int bytes, int count) {
        data = Block.of(bytes);
        requests = Block.of(count * abi.requestSize);
        return data.buffer;
    }

    private long request(int number) {
        return requests.address + (long) number * abi.requestSize;
    }

    @Override
    public void send(int request, int offset, int bytes, int to, int tag) {
        check(NativeCalls.isend(data.address + offset, bytes, abi.bytes, to, tag, abi.world, request(request)));
    }

    @Override
    public void receive(int request, int offset, int bytes, int from, int tag) {
        check(NativeCalls.irecv(data.address + offset, bytes, abi.bytes, from, tag, abi.world, request(request)));
    }

    @Override
    public void await(int firstRequest, int count, boolean sleeps) {
        if (!sleeps) {
            check(NativeCalls.waitall(count, request(firstRequest), abi.noStatuses));
            return;
        }
        // A test moves messages on only after it has looked, so a second often succeeds and saves a nap.
        for (int tests = 1; !areComplete(firstRequest, count); tests++) {
            if (tests % 2 == 0) {
                LockSupport.parkNanos(NAP);
            }
        }
    }

    private boolean areComplete(int firstRequest, int count) {
        check(NativeCalls.testall(count, request(firstRequest), answer.address, abi.noStatuses));
        return answer.buffer.getInt(0) != 0;
    }

    @Override
    public void call(CollectiveCall kind, int from, int into, int[] bytes) {
        long out = data.address + from;
        long in = data.address + into;
        int own = bytes[rank];
        long type = abi.bytes;
        check(
                switch (kind) {
                    case BARRIER -> NativeCalls.barrier(abi.world);
                    case ALLREDUCE -> NativeCalls.allreduce(out, in, own, type, abi.and, abi.world);
                    case REDUCE -> NativeCalls.reduce(out, in, own, type, abi.and, 0, abi.world);
                    case SCAN -> NativeCalls.scan(out, in, own, type, abi.and, abi.world);
                    case BROADCAST -> NativeCalls.bcast(rank == 0 ? out : in, own, type, 0, abi.world);
                    case GATHER -> NativeCalls.gather(out, own, type, in, own, type, 0, abi.world);
                    case SCATTER -> NativeCalls.scatter(out, own, type, in, own, type, 0, abi.world);
                    case ALLTOALL -> NativeCalls.alltoall(out, own, type, in, own, type, abi.world);
                    case ALLGATHER -> allgather(out, in, bytes);
                });
    }

    private int allgather(long out, long in, int[] bytes) {
        for (int each = 0, offset = 0; each < size; offset += bytes[each++]) {
            counts.buffer.putInt(Integer.BYTES * each, bytes[each]).putInt(Integer.BYTES * (size + each), offset);
        }
        long offsets = counts.address + (long) Integer.BYTES * size;
        return NativeCalls.allgatherv(out, bytes[rank], abi.bytes, in, counts.address, offsets, abi.bytes, abi.world);
    }

    @Override
    public void finish() {
        // Java keeps the name finalize for itself.
        check(NativeLibrary.getProcess().getFunction("MPI_Finalize").invokeInt(new Object[0]));
    }

    @Override
    public void abort() {
        NativeCalls.abort(abi.world, 1);
    }
}
