package org.ballastsim.formats.internal.profile;

import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** The output of the OSU and Intel MPI benchmarks. A region is one size, with the time of one message or call. */
public final class Benchmarks {
    public static final String BYTES = "bytes";

    /** Every one of them goes beyond this size, and only from here does bandwidth show. */
    public static final int LARGE = 1 << 16;

    private static final String OSU = "@HASH OSU MPI\\S* ";
    private static final String SIZE_AND_VALUE = " *(\\d+) +#";
    private static final ProfileFormat.Reader OSU_TIMES = reader(SIZE_AND_VALUE, (bytes, us) -> us / 1e6);
    private static final ProfileFormat.Reader OSU_RATES = reader(SIZE_AND_VALUE, (bytes, rate) -> bytes / rate / 1e6);
    private static final ProfileFormat.Reader IMB_TIMES = reader(" *(\\d+) +\\d+ +#", (bytes, us) -> us / 1e6);

    static final List<ProfileFormat> FORMATS = List.of(
            new ProfileFormat("osu_latency", "OSU's one-way times by size", OSU + "Latency Test", OSU_TIMES),
            new ProfileFormat(
                    "osu_bw", "OSU's bandwidth, with many messages in flight", OSU + "Bandwidth Test", OSU_RATES),
            new ProfileFormat(
                    "osu_collective", "OSU's times of a collective", OSU + "\\w[\\w -]* Latency Test", OSU_TIMES),
            new ProfileFormat("imb", "IMB's PingPong", "@HASH Benchmarking PingPong", IMB_TIMES));

    private Benchmarks() {}

    /** {@code seconds} gives the time of one message from the two numbers of a row. */
    private static ProfileFormat.Reader reader(String row, DoubleBinaryOperator seconds) {
        return (table, file, profile) -> {
            table.between("@HASH", "@HASH (?:OSU|Benchmarking)")
                    .rows(row + "(?: +[\\d.]+| +Pass)*+$")
                    .forEach(size -> profile.regions.add(Region.ofMean(
                                    size.group(1) + " B",
                                    0,
                                    seconds.applyAsDouble(LogLines.number(size, 1), LogLines.number(size, 2)))
                            .with(BYTES, LogLines.number(size, 1))));
            profile.whole =
                    profile.regions.stream().anyMatch(size -> size.more().getOrDefault(BYTES, 0.0) >= LARGE);
        };
    }
}
