package org.ballastsim.mpi.internal.rank;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.ballastsim.mpi.Transport;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/** A rank's life in a job. Rank 0 deals out bills and gathers the takes, as often as it likes; the others follow. */
public final class Session {
    private final Transport transport;
    private final Pulse pulse;
    private final Courier courier;

    public Session(Transport transport, Pulse pulse) {
        this.transport = transport;
        this.pulse = pulse;
        courier = new Courier(transport, pulse);
    }

    /** On rank 0: one replay. Bills and takes are parcels, by rank. */
    public List<byte[]> lead(IntFunction<byte[]> bills) {
        for (int rank = 1; rank < transport.size(); rank++) {
            courier.sendParcel(rank, bills.apply(rank));
        }
        List<byte[]> takes = new ArrayList<>(List.of(perform(bills.apply(0))));
        for (int rank = 1; rank < transport.size(); rank++) {
            takes.add(courier.receiveParcel(rank));
        }
        pulse.end();
        return takes;
    }

    /** On rank 0: lets the others go. */
    public void dismiss() {
        for (int rank = 1; rank < transport.size(); rank++) {
            courier.sendParcel(rank, new byte[0]);
        }
        transport.finish();
    }

    /** On any other rank: plays what it is given, until it is let go. */
    public void follow() {
        for (byte[] bill = courier.receiveParcel(0); bill.length > 0; bill = courier.receiveParcel(0)) {
            courier.sendParcel(0, perform(bill));
            pulse.end();
        }
        transport.finish();
    }

    private byte[] perform(byte[] bill) {
        return Parcels.wrap(new Performance(Parcels.unwrap(Bill.class, bill), transport, courier, pulse).give());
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
