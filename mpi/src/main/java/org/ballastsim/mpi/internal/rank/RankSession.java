package org.ballastsim.mpi.internal.rank;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.ballastsim.mpi.Transport;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/** A rank's life in a job. Rank 0 deals out bills and gathers the takes, as often as it likes; the others follow. */
public final class RankSession {
    private final Transport transport;
    private final Heartbeat heartbeat;
    private final ControlChannel control;

    public RankSession(Transport transport, Heartbeat heartbeat) {
        this.transport = transport;
        this.heartbeat = heartbeat;
        control = new ControlChannel(transport, heartbeat);
    }

    /** On rank 0: one replay. Bills and takes are parcels, by rank. */
    public List<byte[]> lead(IntFunction<byte[]> rankJobs) {
        for (int rank = 1; rank < transport.size(); rank++) {
            control.sendBytes(rank, rankJobs.apply(rank));
        }
        List<byte[]> results = new ArrayList<>(List.of(execute(rankJobs.apply(0))));
        for (int rank = 1; rank < transport.size(); rank++) {
            results.add(control.receiveBytes(rank));
        }
        heartbeat.end();
        return results;
    }

    /** On rank 0: lets the others go. */
    public void release() {
        for (int rank = 1; rank < transport.size(); rank++) {
            control.sendBytes(rank, new byte[0]);
        }
        transport.finish();
    }

    /** On any other rank: plays what it is given, until it is let go. */
    public void follow() {
        for (byte[] rankJob = control.receiveBytes(0); rankJob.length > 0; rankJob = control.receiveBytes(0)) {
            control.sendBytes(0, execute(rankJob));
            heartbeat.end();
        }
        transport.finish();
    }

    private byte[] execute(byte[] rankJob) {
        return Serialization.write(
                new RankReplay(Serialization.read(RankJob.class, rankJob), transport, control, heartbeat).run());
    }

    /** Ends the whole job. A rank that merely threw would leave the others waiting, and MPJ would call it a success. */
    public static Error abort(@Nullable Transport transport, String line) {
        System.err.println(line);
        System.err.flush();
        try {
            if (transport != null) {
                transport.abort();
            }
        } finally {
            Runtime.getRuntime().halt(1);
        }
        return new AssertionError("halted");
    }

    /**
     * Ends the process. An ordinary exit starts threads, and after MPI's end that crashes profilers such as EZTrace.
     */
    public static void leave(int status) {
        Runtime.getRuntime().halt(status);
    }

    /** What went wrong on a rank, in one line. */
    public static String cause(@Nullable Transport transport, Throwable fault) {
        return Wording.printable((transport == null ? "" : "rank " + transport.rank() + ": ")
                + (fault instanceof RunFailure ? fault.getMessage() : fault.toString()));
    }
}
