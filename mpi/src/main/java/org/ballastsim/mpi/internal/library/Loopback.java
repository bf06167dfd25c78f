package org.ballastsim.mpi.internal.library;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.StringArray;
import java.util.List;
import java.util.stream.Stream;
import org.ballastsim.mpi.Launch;
import org.ballastsim.simulator.internal.process.Executables;

/**
 * Runs a launcher in a network of its own, which has only the loopback interface. Both Open MPI's and MPICH's launchers
 * open a control port on every interface there is, whichever they are told to use.
 */
public final class Loopback {
    private static final int AF_INET = 2;
    private static final int SOCK_DGRAM = 2;
    private static final long SIOCSIFFLAGS = 0x8914;
    private static final short IFF_UP = 1;
    private static final int IFREQ_BYTES = 40;
    private static final int IFREQ_FLAGS = 16;

    private Loopback() {}

    /** The words to put in front of the launcher; none, and a warning, where the system does not allow it. */
    static List<String> confine(Launch launch) {
        for (List<String> unshare :
                List.of(List.of("unshare", "--net"), List.of("unshare", "--map-root-user", "--net"))) {
            if (Executables.ask(
                            Stream.concat(unshare.stream(), Stream.of("true")).toArray(String[]::new))
                    .isPresent()) {
                return Stream.of(unshare, launch.java(), List.of("-cp", launch.classPath(), Loopback.class.getName()))
                        .flatMap(List::stream)
                        .toList();
            }
        }
        launch.warn("this system allows no network namespace, so mpirun's control port is open on all interfaces"
                + " while the job runs; --mpi mpj opens no port");
        return List.of();
    }

    /** A new network's loopback interface is down. This brings it up, and then becomes the command. */
    public static void main(String[] command) {
        NativeLibrary c = NativeLibrary.getProcess();
        int socket = c.getFunction("socket").invokeInt(new Object[] {AF_INET, SOCK_DGRAM, 0});
        var request = new Memory(IFREQ_BYTES);
        request.clear();
        request.setString(0, "lo");
        request.setShort(IFREQ_FLAGS, IFF_UP);
        if (c.getFunction("ioctl").invokeInt(new Object[] {socket, SIOCSIFFLAGS, request}) == 0) {
            c.getFunction("close").invokeInt(new Object[] {socket});
            c.getFunction("execv").invokeInt(new Object[] {command[0], new StringArray(command)});
        }
        System.err.println("cannot start " + command[0] + " on a loopback network: error " + Native.getLastError()
                + "; --launcher mpirun does without");
        System.exit(1);
    }
}
