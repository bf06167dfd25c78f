package org.ballastsim.formats.internal.profile;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.ballastsim.simulator.internal.limit.Limits;

/** The text reports of profilers. */
final class ToolReports {
    static final List<ProfileFormat> FORMATS = List.of(
            new ProfileFormat("ipm", "IPM's banner", "@HASH@HASHIPMv", ToolReports::ipm),
            new ProfileFormat(
                    "mpitrace", "IBM's mpi_profile files", " *MPI Routine +@HASHcalls", ToolReports::mpitrace),
            new ProfileFormat("mpip", "mpiP's report", "@ mpiP", ToolReports::mpip),
            new ProfileFormat(
                    "craypat", "the first table of pat_report, as text or CSV", " *Table 1: ", ToolReports::craypat),
            new ProfileFormat("gprof", "gprof's flat profile", " *time +seconds +seconds +calls", ToolReports::gprof));

    /** CrayPat samples 100 times a second unless it says otherwise. */
    private static final double USUAL_INTERVAL = 0.01;

    private ToolReports() {}

    private static void ipm(LogLines table, LogLines file, ProfileBuilder profile) {
        profile.ranks = table.count(".*mpi_tasks *: *#");
        LogLines job = table.between("@HASH@HASHIPMv", "@HASH region");
        job.rows("@HASH (wallclock|(?i:mpi)) *:? +# +# +# +#$")
                .forEach(row -> profile.regions.add(Region.of(
                        row.group(1).equals("wallclock") ? "wallclock" : "MPI",
                        row.group(1).equals("wallclock") ? 0 : 1,
                        LogLines.number(row, 4),
                        LogLines.number(row, 3),
                        LogLines.number(row, 5))));
        if (profile.regions.size() == 2) {
            profile.regions.add(
                    1,
                    Region.ofMean(
                            Profile.COMPUTE,
                            1,
                            profile.regions.get(0).mean()
                                    - profile.regions.get(1).mean()));
        }
        job.rows("@HASH (MPI_\\w+) +# +#")
                .forEach(row -> profile.regions.add(
                        Region.ofMean(row.group(1), 2, LogLines.number(row, 2) / profile.ranks.orElse(1))));
        profile.whole = table.has("@HASH{20,}");
        profile.total = table.value(".*wallclock : *#");
    }

    private static void mpitrace(LogLines table, LogLines file, ProfileBuilder profile) {
        profile.ranks = file.count(" *Data for MPI rank \\d+ of #");
        double inMpi = table.value(".*total communication time *= *#");
        double elapsed = table.value(".*total elapsed time *= *#");
        List<MatchResult> all = table.between(" *taskid", "$")
                .rows(" *\\d+ +(?:[^\\s\\d]\\S* +)?(?:\\d+ +)*(\\d+\\.\\d+) +#")
                .toList();
        if (all.isEmpty() || all.size() < profile.ranks.orElse(0)) {
            profile.regions.addAll(List.of(
                    Region.ofMean("wallclock", 0, elapsed),
                    Region.ofMean(Profile.COMPUTE, 1, elapsed - inMpi),
                    Region.ofMean("MPI", 1, inMpi)));
            profile.total = elapsed;
        } else {
            profile.addRanks(
                    all.stream().mapToDouble(row -> LogLines.number(row, 2)).toArray(),
                    all.stream().mapToDouble(row -> LogLines.number(row, 1)).toArray());
            profile.regions.set(0, profile.regions.get(0).with("one_rank_s", elapsed));
            profile.regions.set(2, profile.regions.get(2).with("one_rank_s", inMpi));
        }
        table.between(" *MPI Routine", ".*total communication")
                .rows(" *(MPI_\\w+) +# +# +#")
                .forEach(row -> profile.regions.add(Region.ofMean(row.group(1), 2, LogLines.number(row, 4))));
        profile.warnings.add((all.isEmpty() ? "its times" : "the times of its routines") + " are those of one rank");
        profile.whole = !Double.isNaN(elapsed) && (all.isEmpty() || all.size() >= profile.ranks.orElse(0));
    }

    private static void mpip(LogLines table, LogLines file, ProfileBuilder profile) {
        List<MatchResult> tasks =
                table.between("@--- MPI Time", "@---").rows(" *\\d+ +# +# +#$").toList();
        profile.whole = table.has("@--- End of Report");
        if (tasks.isEmpty()) {
            conciseMpip(table.between("@--- Task Time Statistics", "@---"), profile);
            return;
        }
        profile.ranks = OptionalInt.of(
                Math.max(tasks.size(), (int) table.rows("@ MPI Task Assignment").count()));
        profile.addRanks(
                tasks.stream().mapToDouble(row -> LogLines.number(row, 1)).toArray(),
                tasks.stream().mapToDouble(row -> LogLines.number(row, 2)).toArray());
        // The call sites' sums over all ranks, in milliseconds.
        Map<String, Double> routines = new LinkedHashMap<>();
        table.between("@--- Callsite Time", "@---")
                .rows("(\\w+) +\\d+ +\\* +# +# +#")
                .forEach(row -> routines.merge(
                        "MPI_" + row.group(1), LogLines.number(row, 2) * LogLines.number(row, 4) / 1000, Double::sum));
        routines.forEach((name, sum) -> profile.regions.add(Region.ofMean(name, 2, sum / tasks.size())));
    }

    /** With -c there are only statistics, and the number of ranks has to be had from their sum. */
    private static void conciseMpip(LogLines table, ProfileBuilder profile) {
        if (table.has("Aggregate +# +#")) {
            BiFunction<String, String, Region> column = (name, skip) -> Region.of(
                    name,
                    skip.isEmpty() ? 0 : 1,
                    table.value("Min" + skip + " +#"),
                    table.value("Mean" + skip + " +#"),
                    table.value("Max" + skip + " +#"));
            Region wall = column.apply("wallclock", "");
            Region mpi = column.apply("MPI", " +\\S+");
            profile.regions.addAll(List.of(wall, Region.ofMean(Profile.COMPUTE, 1, wall.mean() - mpi.mean()), mpi));
            profile.ranks = DoubleStream.of(table.value("Aggregate +#") / wall.mean())
                    .filter(ranks -> ranks > 0.5 && ranks < Limits.RANKS)
                    .mapToInt(ranks -> (int) Math.rint(ranks))
                    .findFirst();
            profile.totalFrom("wallclock");
        }
    }

    private static void craypat(LogLines table, LogLines file, ProfileBuilder profile) {
        profile.ranks = file.count(" *Number of PEs.*: *#");
        LogLines first = table.between(" *Table 1: ", " *(?:Notes for|Table \\d|=====+ +\\w)");
        boolean samples = first.has(".*Samp%");
        double stated = file.value(" *Sampling interval: *# microsecs") / 1e6;
        double unit = !samples ? 1 : Double.isNaN(stated) ? USUAL_INTERVAL : stated;
        if (samples && Double.isNaN(stated)) {
            profile.warnings.add("it does not say how often it sampled; 100 times a second is assumed");
        }
        first.rows("(\\d{1,2}(?=[ |])\\|*+|\\|*+) *#% \\| *# \\|(.*)\\|([^|]*)$")
                .forEach(row -> {
                    double mean = LogLines.number(row, 3);
                    double imbalance =
                            first.has(".*Imb\\.") ? new LogLines(List.of(row.group(4))).value(" *#") : Region.MISSING;
                    // In time that is all waiting, the imbalance is counted from the least.
                    boolean sync = row.group(5).contains("(sync)");
                    Region region = Region.of(
                            row.group(5),
                            depth(row.group(1)),
                            sync ? unit * (mean - imbalance) : Region.MISSING,
                            unit * mean,
                            sync ? Region.MISSING : unit * (mean + imbalance));
                    profile.regions.add(samples ? region.with("samples", mean) : region);
                });
        first.rows("([01]),[\\d.]+%,([\\d.]+),(?:.*,)?([^,]+)$").forEach(row -> {
            double[] byRank = new double[profile.ranks.orElse(0)];
            first.rows("2,[\\d.]+%,([\\d.]+),(?:.*,)?" + Pattern.quote(row.group(3)) + "/pe\\.(\\d{1,7})$")
                    .filter(pe -> LogLines.number(pe, 2) < byRank.length)
                    .forEach(pe -> byRank[(int) LogLines.number(pe, 2)] = unit * LogLines.number(pe, 1));
            int depth = Integer.parseInt(row.group(1));
            profile.regions.add(
                    Arrays.stream(byRank).sum() > 0
                            ? Region.ofRanks(row.group(3), depth, byRank)
                            : Region.ofMean(row.group(3), depth, unit * LogLines.number(row, 2)));
        });
        profile.whole = first.lines().size() + 1 < table.lines().size() || first.endsWith(" *\\|=+$");
        profile.totalFrom("Total");
    }

    /** A bar for each level, but from the third a number stands for them. */
    private static int depth(String lead) {
        return lead.matches("\\|*") ? lead.length() : Integer.parseInt(lead.replace("|", ""));
    }

    private static void gprof(LogLines table, LogLines file, ProfileBuilder profile) {
        List<MatchResult> rows = table.between(" *time +seconds", "$|\\f| *% +the")
                .rows(" *\\d+\\.\\d+ +# +#(?: +\\d+ +[\\d.]+ +[\\d.]+)? +(\\S.*)")
                .toList();
        rows.forEach(row -> profile.regions.add(Region.ofMean(row.group(3), 0, LogLines.number(row, 2))));
        profile.total =
                rows.stream().mapToDouble(row -> LogLines.number(row, 1)).max().orElse(Region.MISSING);
        profile.whole =
                !(table.rows(" *#").mapToDouble(row -> LogLines.number(row, 1)).sum() < 95);
    }
}
