package org.ballastsim.report.internal.export;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** The time-independent traces that SimGrid's SMPI replays, with a platform and a script that runs them. */
final class Smpi implements RankTrace.Writer {
    /** SMPI's number for MPI_CHAR. */
    private static final int BYTE = 2;

    /** Fast enough to stand for no limit. */
    private static final double EXABYTE = 1e18;

    /** Makes a file of the export. */
    @FunctionalInterface
    public interface Folder {
        void write(String name, Consumer<PrintWriter> content);
    }

    private final PrintWriter out;
    private final int rank;
    private int open;

    private Smpi(PrintWriter out, int rank) {
        this.out = out;
        this.rank = rank;
    }

    static void write(PreparedRun prepared, Folder folder, DoubleConsumer progress) {
        int ranks = prepared.schedule().ranks();
        var program = new RankTrace(prepared.schedule(), prepared.machine());
        IntStream.range(0, ranks)
                .forEach(rank -> folder.write("rank" + rank + ".txt", out -> {
                    progress.accept((double) rank / ranks);
                    var trace = new Smpi(out, rank);
                    trace.line("init");
                    program.write(rank, trace);
                    trace.line("finalize");
                }));
        folder.write(
                "traces.txt", out -> IntStream.range(0, ranks).forEach(rank -> out.print("rank" + rank + ".txt\n")));
        folder.write("hosts.txt", out -> IntStream.range(0, ranks).forEach(rank -> out.print("host" + rank + "\n")));
        folder.write(
                "platform.xml",
                out -> out.print(platform(ranks, prepared.machine().network())));
        folder.write("run.sh", out -> out.print(script(ranks)));
    }

    private static String platform(int ranks, Link network) {
        return """
                <?xml version="1.0"?>
                <!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
                <platform version="4.1">
                  <cluster id="machine" prefix="host" suffix="" radical="0-%s" speed="1Gf" bw="1EBps" lat="0s"
                           bb_bw="%sBps" bb_lat="%sps" bb_sharing_policy="FATPIPE"/>
                </platform>
                """.formatted(ranks - 1, Math.round(Math.min(EXABYTE, network.bandwidth())), network.latency());
    }

    private static String script(int ranks) {
        return """
                #!/bin/sh
                # The options make every send eager, and turn off SimGrid's corrections for TCP.
                cd "$(dirname "$0")" && exec smpirun -no-privatize -np %s -platform platform.xml -hostfile hosts.txt \\
                  -replay traces.txt --cfg=network/model:CM02 --cfg=network/crosstraffic:0 --cfg=network/TCP-gamma:0 \\
                  --cfg=smpi/host-speed:1Gf --cfg=smpi/send-is-detached-thresh:2147483647 \\
                  --cfg=smpi/async-small-thresh:2147483647 "$@"
                """.formatted(ranks);
    }

    /** At 1 Gflop/s, an operation is a nanosecond. */
    @Override
    public void work(long picoseconds) {
        if (picoseconds > 0) {
            line("compute "
                    + BigDecimal.valueOf(picoseconds, 3).stripTrailingZeros().toPlainString());
        }
    }

    @Override
    public void post(Traffic traffic, MessagesByReceiver deliveries, int tag) {
        open++;
        deliveries.received(rank, (from, bytes) -> line("irecv " + from + " " + tag + " " + bytes + " " + BYTE));
        MessagesByReceiver.sent(
                traffic, rank, (to, bytes) -> line("isend " + to + " " + tag + " " + bytes + " " + BYTE));
    }

    @Override
    public void await(Traffic traffic, MessagesByReceiver deliveries, int tag) {
        if (--open == 0) {
            line("waitall");
        } else {
            deliveries.received(rank, (from, bytes) -> line("wait " + from + " " + rank + " " + tag));
        }
    }

    private void line(String action) {
        out.print(rank + " " + action + "\n");
    }
}
