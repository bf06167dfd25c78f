package org.ballastsim.mpi.internal.library;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * MPI's C functions. Every handle and address is a {@code long}: on 64-bit machines, MPICH's {@code int} handles travel
 * in the same registers as Open MPI's pointers.
 */
final class NativeCalls {
    /** JNA unloads a library that nobody refers to. */
    private static final List<NativeLibrary> HELD = new ArrayList<>();

    private NativeCalls() {}

    /** Binds to the symbols of the whole process and not of the library, so that a preloaded profiler's come first. */
    static void bind(NativeLibrary loaded) {
        HELD.add(loaded);
        FunctionMapper names = (library, method) -> "MPI_"
                + Character.toUpperCase(method.getName().charAt(0))
                + method.getName().substring(1).replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
        Native.register(NativeCalls.class, NativeLibrary.getProcess(Map.of(Library.OPTION_FUNCTION_MAPPER, names)));
    }

    static native int init(long argc, long argv);

    static native int commRank(long communicator, long rank);

    static native int commSize(long communicator, long size);

    static native int getProcessorName(long name, long length);

    static native int getLibraryVersion(long version, long length);

    static native int isend(long buffer, int count, long type, int to, int tag, long communicator, long request);

    static native int irecv(long buffer, int count, long type, int from, int tag, long communicator, long request);

    static native int waitall(int count, long requests, long statuses);

    static native int testall(int count, long requests, long flag, long statuses);

    static native int barrier(long communicator);

    static native int allreduce(long from, long into, int count, long type, long operation, long communicator);

    static native int reduce(long from, long into, int count, long type, long operation, int root, long communicator);

    static native int scan(long from, long into, int count, long type, long operation, long communicator);

    static native int bcast(long buffer, int count, long type, int root, long communicator);

    static native int gather(
            long from, int sent, long sentType, long into, int got, long gotType, int root, long communicator);

    static native int scatter(
            long from, int sent, long sentType, long into, int got, long gotType, int root, long communicator);

    static native int alltoall(long from, int sent, long sentType, long into, int got, long gotType, long communicator);

    static native int allgatherv(
            long from, int sent, long sentType, long into, long counts, long offsets, long gotType, long communicator);

    static native int abort(long communicator, int status);
}
