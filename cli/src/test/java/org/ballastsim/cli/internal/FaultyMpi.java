package org.ballastsim.cli.internal;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import org.ballastsim.mpi.Launch;
import org.ballastsim.mpi.Mpi;
import org.ballastsim.mpi.Transport;
import org.ballastsim.mpi.internal.library.MpjExpress;
import org.ballastsim.mpi.internal.library.NativeMpi;

/** A real MPI, whose rank 1 goes wrong when it sends a message of a certain size. */
abstract class FaultyMpi implements Mpi {
    static final int THROWS = 111;
    static final int DIES = 222;
    static final int HANGS = 333;
    static final int LOSES_A_BYTE = 444;

    /** With Open MPI beneath. */
    public static final class OnNative extends FaultyMpi {
        @Override
        Mpi real() {
            return new NativeMpi();
        }
    }

    /** With MPJ Express beneath. */
    public static final class OnMpj extends FaultyMpi {
        @Override
        Mpi real() {
            return new MpjExpress();
        }
    }

    abstract Mpi real();

    @Override
    public String name() {
        return "faulty-" + real().name();
    }

    @Override
    public String description() {
        return "for tests";
    }

    @Override
    public Optional<String> missing() {
        return real().missing();
    }

    @Override
    public ProcessBuilder command(Launch launch) {
        return real().command(launch);
    }

    @Override
    public Transport join(List<String> args) {
        Transport real = real().join(args);
        return (Transport) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Transport.class}, (proxy, method, values) -> {
                    if (method.getName().equals("send") && real.rank() == 1) {
                        switch ((int) values[2]) {
                            case THROWS -> throw new IllegalStateException("the cable is cut");
                            case DIES -> Runtime.getRuntime().halt(77);
                            case HANGS -> Thread.sleep(Long.MAX_VALUE);
                            case LOSES_A_BYTE -> values[2] = LOSES_A_BYTE - 1;
                            default -> {}
                        }
                    }
                    return method.invoke(real, values);
                });
    }
}
