package org.ballastsim.mpi.internal.rank;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.ballastsim.mpi.Transport;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/** One rank's part in a job. Rank 0 hands out work and gathers the results, as often as it likes. */
public final class RankSession {
    private final Transport transport;
    private final Heartbeat heartbeat;
    private final ControlChannel control;

    public RankSession(Transport transport, Heartbeat heartbeat) {
        this.transport = transport;
        this.heartbeat = heartbeat;
        control = new ControlChannel(transport, heartbeat);
    }

    /** Runs one replay from rank 0. The jobs and the results are serialised, and in the order of the ranks. */
    public List<byte[]> lead(IntFunction<byte[]> jobs) {
        for (int rank = 1; rank < transport.size(); rank++) {
            control.sendBytes(rank, jobs.apply(rank));
        }
        List<byte[]> results = new ArrayList<>(List.of(execute(jobs.apply(0))));
        for (int rank = 1; rank < transport.size(); rank++) {
            results.add(control.receiveBytes(rank));
        }
        heartbeat.end();
        return results;
    }

    /** Tells the other ranks, from rank 0, that there is no more work, and finalises MPI. */
    public void release() {
        for (int rank = 1; rank < transport.size(); rank++) {
            control.sendBytes(rank, new byte[0]);
        }
        transport.finish();
    }

    /** Does the jobs that rank 0 sends, until it says that there are no more. */
    public void follow() {
        for (byte[] job = control.receiveBytes(0); job.length > 0; job = control.receiveBytes(0)) {
            control.sendBytes(0, execute(job));
            heartbeat.end();
        }
        transport.finish();
    }

    private byte[] execute(byte[] job) {
        return Serialization.write(
                new RankReplay(Serialization.read(RankJob.class, job), transport, control, heartbeat).run());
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
