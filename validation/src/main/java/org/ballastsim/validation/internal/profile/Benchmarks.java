package org.ballastsim.validation.internal.profile;

import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** The output of the OSU and Intel MPI benchmarks. A region is one size, with the time of one message or call. */
public final class Benchmarks {
    public static final String BYTES = "bytes";

    /** Every one of them goes beyond this size, and only from here does bandwidth show. */
    public static final int LARGE = 1 << 16;

    static final List<ProfileFormat> FORMATS = List.of(
            new ProfileFormat(
                    "osu_latency",
                    "OSU's one-way times by size",
                    "@HASH OSU MPI\\S* Latency Test",
                    (table, file, sheet) -> read(table, " *(\\d+) +#", sheet, (bytes, us) -> us / 1e6)),
            new ProfileFormat(
                    "osu_bw",
                    "OSU's bandwidth, with many messages in flight",
                    "@HASH OSU MPI\\S* Bandwidth Test",
                    (table, file, sheet) -> read(table, " *(\\d+) +#", sheet, (bytes, rate) -> bytes / rate / 1e6)),
            new ProfileFormat(
                    "osu_collective",
                    "OSU's times of a collective",
                    "@HASH OSU MPI\\S* \\w[\\w -]* Latency Test",
                    (table, file, sheet) -> read(table, " *(\\d+) +#", sheet, (bytes, us) -> us / 1e6)),
            new ProfileFormat(
                    "imb",
                    "IMB's PingPong",
                    "@HASH Benchmarking PingPong",
                    (table, file, sheet) -> read(table, " *(\\d+) +\\d+ +#", sheet, (bytes, us) -> us / 1e6)));

    private Benchmarks() {}

    private static void read(Log table, String row, Sheet sheet, DoubleBinaryOperator seconds) {
        table.between("@HASH", "@HASH (?:OSU|Benchmarking)")
                .rows(row + "(?: +[\\d.]+| +Pass)*+$")
                .forEach(size -> sheet.regions.add(Region.ofMean(
                                size.group(1) + " B",
                                0,
                                seconds.applyAsDouble(Log.number(size, 1), Log.number(size, 2)))
                        .with(BYTES, Log.number(size, 1))));
        sheet.whole = sheet.regions.stream().anyMatch(size -> size.more().getOrDefault(BYTES, 0.0) >= LARGE);
    }
}
