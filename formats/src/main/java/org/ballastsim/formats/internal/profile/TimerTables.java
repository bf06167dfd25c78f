package org.ballastsim.formats.internal.profile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;

/** The tables of timing libraries and drivers that several models share. */
final class TimerTables {
    static final List<ProfileFormat> FORMATS = List.of(
            new ProfileFormat("cesm", "the timing summary of CESM and E3SM", " *total pes active", TimerTables::cesm),
            new ProfileFormat(
                    "gptl", "GPTL's statistics over all ranks", "name .*processes +threads +count", TimerTables::gptl),
            new ProfileFormat(
                    "gptl_tree", "GPTL's call tree of one process", " *Stats for thread 0:", TimerTables::gptlTree),
            new ProfileFormat("esmf", "ESMF's profile summary", " *Region +PETs", TimerTables::esmf),
            new ProfileFormat(
                    "clock_tree",
                    "share, name, mean, min, max, -, calls and ranks, nested by indentation",
                    " *100 +PROFILE +# +# +#",
                    TimerTables::clockTree));

    private TimerTables() {}

    private static void cesm(LogLines table, LogLines file, ProfileBuilder profile) {
        profile.ranks = table.count(" *total pes active *: *#");
        table.rows(" *(\\w+(?: COMM)?)(?: Run)? Time: *# seconds")
                .forEach(row -> profile.regions.add(
                        Region.of(row.group(1), 0, Region.MISSING, Region.MISSING, LogLines.number(row, 2))));
        // The driver's timers are for one model day.
        double days = file.value(" *run.length *: *# days");
        table.rows(" *(\\S+:\\S+) +#: *#$")
                .forEach(row -> profile.regions.add(Region.of(
                        row.group(1),
                        0,
                        days * LogLines.number(row, 2),
                        Region.MISSING,
                        days * LogLines.number(row, 3))));
        profile.overlapping = true;
        profile.whole = table.has(" *CPL COMM Time");
        profile.totalFrom("TOT");
        profile.total = Double.isNaN(profile.total) ? table.value(" *Run Time *: *#") : profile.total;
    }

    private static void gptl(LogLines table, LogLines file, ProfileBuilder profile) {
        String row = " *\"?(.+?)\"? +(?:[-y] +)?(\\d+) +(\\d+) +# +# *# *\\([\\d ]+\\) *# *\\([\\d ]+\\)";
        table.rows(row)
                .forEach(timer -> profile.regions.add(Region.of(
                                timer.group(1),
                                0,
                                LogLines.number(timer, 7),
                                LogLines.number(timer, 5) / LogLines.number(timer, 3),
                                LogLines.number(timer, 6))
                        .with("ranks", LogLines.number(timer, 2))));
        profile.ranks = file.count(".*GLOBAL STATISTICS *\\( *#");
        profile.overlapping = true;
        profile.whole = table.endsWith(row) || !table.endsWith(" *\"");
        profile.totalFrom("CPL:RUN_LOOP", "DRIVER_RUN_LOOP");
    }

    /** Reads GPTL's call tree. Its max and min are over calls, and say nothing of ranks. */
    private static void gptlTree(LogLines table, LogLines file, ProfileBuilder profile) {
        table.between(" *Stats for thread 0", " *(?:Stats for thread|Overhead sum|Total calls)")
                .rows("[* ]( *)\"?(\\S.*?)\"? +(?:[-y] +)?# +(?:-|\\d+) +# +# +#")
                .forEach(row -> profile.regions.add(
                        Region.ofMean(row.group(2), row.group(1).length() / 2, LogLines.number(row, 4))
                                .with("calls", LogLines.number(row, 3))));
        profile.whole = table.has(" *(?:Overhead sum|Total calls)");
        profile.total = profile.regions.stream()
                .filter(region -> region.depth() == 0)
                .mapToDouble(Region::mean)
                .sum();
    }

    private static void esmf(LogLines table, LogLines file, ProfileBuilder profile) {
        String row = "( *)(\\S.*?) +(\\d+) +" + (table.has(".*PETs +PEs") ? "\\d+ +" : "")
                + "(?:\\d+|MULTIPLE) +# +# +\\d+ +# +\\d+$";
        List<MatchResult> rows = table.rows(row).toList();
        rows.forEach(timer -> profile.regions.add(Region.of(
                        timer.group(2),
                        Math.max(0, timer.group(1).length() / 2 - 1),
                        LogLines.number(timer, 5),
                        LogLines.number(timer, 4),
                        LogLines.number(timer, 6))
                .with("ranks", LogLines.number(timer, 3))));
        profile.ranks =
                rows.stream().mapToInt(timer -> (int) LogLines.number(timer, 3)).max();
        profile.overlapping = true;
        profile.whole = table.endsWith(row) || !table.endsWith(" +\\S");
        profile.totalFrom("[ESMF]");
    }

    private static void clockTree(LogLines table, LogLines file, ProfileBuilder profile) {
        Deque<Integer> indents = new ArrayDeque<>();
        table.rows("( *\\d+) +(\\S.*?) +# +# +# +- +\\d+ +(\\d+)").forEach(row -> {
            // The shares are set flush right, and the root's is in line with its children's.
            int indent = profile.regions.isEmpty() ? 0 : row.group(1).length();
            while (!indents.isEmpty() && indents.element() >= indent) {
                indents.pop();
            }
            profile.regions.add(Region.of(
                    row.group(2),
                    indents.size(),
                    LogLines.number(row, 4),
                    LogLines.number(row, 3),
                    LogLines.number(row, 5)));
            indents.push(indent);
            profile.ranks = OptionalInt.of(Math.max(profile.ranks.orElse(0), (int) LogLines.number(row, 6)));
        });
        profile.totalFrom("PROFILE");
    }
}
