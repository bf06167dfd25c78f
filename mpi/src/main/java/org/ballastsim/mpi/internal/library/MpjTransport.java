package org.ballastsim.mpi.internal.library;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.ballastsim.mpi.Transport;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** A rank of an MPJ Express job. MPJ is not on Maven Central, so its methods are looked up by name. */
public final class MpjTransport implements Transport {
    private final List<String> arguments;
    private final Object world;
    private final int rank;
    private final int size;
    private final int[] offsets;
    private final MethodHandle isend;
    private final MethodHandle irecv;
    private final MethodHandle wait;
    private final Map<CollectiveCall, MethodHandle> collectives = new EnumMap<>(CollectiveCall.class);
    private final Int2ObjectMap<byte[][]> spare = new Int2ObjectOpenHashMap<>();
    private byte[] data = new byte[0];
    private Object[] requests = new Object[0];

    MpjTransport(List<String> args) {
        try {
            arguments = List.of((String[]) method(type("MPI"), "Init").invoke(args.toArray(String[]::new)));
            world = constant("COMM_WORLD");
            rank = (int) ofWorld("Rank").invokeExact();
            size = (int) ofWorld("Size").invokeExact();
            offsets = new int[size];
            isend = ofWorld("Isend");
            irecv = ofWorld("Irecv");
            wait = method(type("Request"), "Wait").asType(MethodType.methodType(void.class, Object.class));
            for (CollectiveCall kind : CollectiveCall.values()) {
                collectives.put(
                        kind,
                        ofWorld(
                                switch (kind) {
                                    case BROADCAST -> "Bcast";
                                    case ALLGATHER -> "Allgatherv";
                                    default ->
                                        kind.name().charAt(0)
                                                + kind.name().substring(1).toLowerCase(Locale.ROOT);
                                }));
            }
        } catch (ClassNotFoundException absent) {
            throw new RunFailure("MPJ Express is not on the class path; this has to be started by mpjrun");
        } catch (Throwable fault) {
            throw failed(fault);
        }
    }

    /** In multicore mode, each rank has its own loader, and with it its own MPJ. */
    private static Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName("mpi." + name);
    }

    private static Object constant(String name) throws ReflectiveOperationException {
        return type("MPI").getField(name).get(null);
    }

    private static MethodHandle method(Class<?> type, String name) throws IllegalAccessException {
        return MethodHandles.publicLookup()
                .unreflect(Arrays.stream(type.getMethods())
                        .filter(method -> method.getName().equals(name))
                        .findFirst()
                        .orElseThrow());
    }

    /** A method of the communicator with its data types and reduction filled in. MPJ's BOR and BXOR do nothing. */
    private MethodHandle ofWorld(String name) throws ReflectiveOperationException {
        MethodHandle handle = method(world.getClass(), name).bindTo(world);
        for (int n = handle.type().parameterCount() - 1; n >= 0; n--) {
            String parameter = handle.type().parameterType(n).getSimpleName();
            if (parameter.equals("Datatype") || parameter.equals("Op")) {
                handle = MethodHandles.insertArguments(handle, n, constant(parameter.equals("Op") ? "BAND" : "BYTE"));
            }
        }
        return handle.asType(handle.type().erase());
    }

    private static RunFailure failed(Throwable fault) {
        return new RunFailure("MPJ Express failed: " + fault);
    }

    /** What is left of the main method's arguments when MPJ has taken its own. */
    public List<String> arguments() {
        return arguments;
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
        try {
            return (String) method(type("MPI"), "Get_processor_name").invoke();
        } catch (Throwable fault) {
            throw failed(fault);
        }
    }

    @Override
    public String library() {
        return "MPJ Express";
    }

    @Override
    public ByteBuffer reserve(int bytes, int count) {
        data = new byte[bytes];
        requests = new Object[count];
        return ByteBuffer.wrap(data);
    }

    @Override
    public void send(int request, int offset, int bytes, int to, int tag) {
        start(isend, request, offset, bytes, to, tag);
    }

    @Override
    public void receive(int request, int offset, int bytes, int from, int tag) {
        start(irecv, request, offset, bytes, from, tag);
    }

    private void start(MethodHandle call, int request, int offset, int bytes, int peer, int tag) {
        try {
            requests[request] = (Object) call.invokeExact((Object) data, offset, bytes, peer, tag);
        } catch (Throwable fault) {
            throw failed(fault);
        }
    }

    /** MPJ's waits give up the core in any case. */
    @Override
    public void await(int firstRequest, int count, boolean sleeps) {
        try {
            for (int n = firstRequest; n < firstRequest + count; n++) {
                wait.invokeExact(requests[n]);
            }
        } catch (Throwable fault) {
            throw failed(fault);
        }
    }

    /**
     * Several of MPJ's collectives ignore offsets, or use arrays on ranks that have no part in them, so they get their
     * own.
     */
    @Override
    public void call(CollectiveCall kind, int from, int into, int[] bytes) {
        for (int each = 1; each < size; each++) {
            offsets[each] = offsets[each - 1] + bytes[each - 1];
        }
        int own = bytes[rank];
        int all = offsets[size - 1] + bytes[size - 1];
        int sent = switch (kind) {
            case ALLTOALL -> all;
            case SCATTER -> rank == 0 ? all : 0;
            case BROADCAST -> rank == 0 ? own : 0;
            case BARRIER -> 0;
            default -> own;
        };
        int received = switch (kind) {
            case ALLTOALL, ALLGATHER -> all;
            case GATHER -> rank == 0 ? all : 0;
            case REDUCE -> rank == 0 ? own : 0;
            case BROADCAST -> rank == 0 ? 0 : own;
            case BARRIER -> 0;
            default -> own;
        };
        byte[][] arrays =
                arrays(kind == CollectiveCall.GATHER || kind == CollectiveCall.SCATTER ? all : Math.max(own, received));
        System.arraycopy(data, from, arrays[0], 0, sent);
        try {
            invoke(kind, arrays[0], arrays[1], bytes);
        } catch (Throwable fault) {
            throw failed(fault);
        }
        System.arraycopy(arrays[1], 0, data, into, received);
    }

    private byte[][] arrays(int length) {
        if (!spare.containsKey(length)) {
            spare.put(length, new byte[2][length]);
        }
        return spare.get(length);
    }

    private void invoke(CollectiveCall kind, Object out, Object in, int[] bytes) throws Throwable {
        MethodHandle call = Objects.requireNonNull(collectives.get(kind));
        int own = bytes[rank];
        switch (kind) {
            case BARRIER -> {
                call.invokeExact();
            }
            case ALLREDUCE, SCAN -> {
                call.invokeExact(out, 0, in, 0, own);
            }
            case REDUCE -> {
                call.invokeExact(out, 0, in, 0, own, 0);
            }
            case BROADCAST -> {
                call.invokeExact(rank == 0 ? out : in, 0, own, 0);
            }
            case GATHER, SCATTER -> {
                call.invokeExact(out, 0, own, in, 0, own, 0);
            }
            case ALLTOALL -> {
                call.invokeExact(out, 0, own, in, 0, own);
            }
            case ALLGATHER -> {
                call.invokeExact(out, 0, own, in, 0, (Object) bytes, (Object) offsets);
            }
        }
    }

    @Override
    public void finish() {
        try {
            method(type("MPI"), "Finalize").invoke();
        } catch (Throwable fault) {
            throw failed(fault);
        }
    }

    /** MPJ's own does nothing; the job ends when this process halts. */
    @Override
    public void abort() {}
}
