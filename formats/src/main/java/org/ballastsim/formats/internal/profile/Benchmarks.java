package org.ballastsim.formats.internal.profile;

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
                    (table, file, profile) -> read(table, " *(\\d+) +#", profile, (bytes, us) -> us / 1e6)),
            new ProfileFormat(
                    "osu_bw",
                    "OSU's bandwidth, with many messages in flight",
                    "@HASH OSU MPI\\S* Bandwidth Test",
                    (table, file, profile) -> read(table, " *(\\d+) +#", profile, (bytes, rate) -> bytes / rate / 1e6)),
            new ProfileFormat(
                    "osu_collective",
                    "OSU's times of a collective",
                    "@HASH OSU MPI\\S* \\w[\\w -]* Latency Test",
                    (table, file, profile) -> read(table, " *(\\d+) +#", profile, (bytes, us) -> us / 1e6)),
            new ProfileFormat(
                    "imb",
                    "IMB's PingPong",
                    "@HASH Benchmarking PingPong",
                    (table, file, profile) -> read(table, " *(\\d+) +\\d+ +#", profile, (bytes, us) -> us / 1e6)));

    private Benchmarks() {}

    private static void read(LogLines table, String row, ProfileBuilder profile, DoubleBinaryOperator seconds) {
        table.between("@HASH", "@HASH (?:OSU|Benchmarking)")
                .rows(row + "(?: +[\\d.]+| +Pass)*+$")
                .forEach(size -> profile.regions.add(Region.ofMean(
                                size.group(1) + " B",
                                0,
                                seconds.applyAsDouble(LogLines.number(size, 1), LogLines.number(size, 2)))
                        .with(BYTES, LogLines.number(size, 1))));
        profile.whole = profile.regions.stream().anyMatch(size -> size.more().getOrDefault(BYTES, 0.0) >= LARGE);
    }
}
