package org.ballastsim.validation.internal.profile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tables that climate models print at the end of a run. */
final class ModelTimers {
    static final List<ProfileFormat> FORMATS = List.of(
            new ProfileFormat("fms", "the clocks of FMS, MOM and SIS", ".*\\btmin +tmax +tavg +tstd", ModelTimers::fms),
            new ProfileFormat(
                    "cice", "the timers of CICE 3 to 6", " *Timer (?:number +0 +| *1: *)Total", ModelTimers::cice),
            new ProfileFormat("cesm", "the timing summary of CESM and E3SM", " *total pes active", ModelTimers::cesm),
            new ProfileFormat(
                    "gptl", "GPTL's statistics over all ranks", "name .*processes +threads +count", ModelTimers::gptl),
            new ProfileFormat(
                    "gptl_tree", "GPTL's call tree of one process", " *Stats for thread 0:", ModelTimers::gptlTree),
            new ProfileFormat("esmf", "ESMF's profile summary", " *Region +PETs", ModelTimers::esmf),
            new ProfileFormat(
                    "clock_tree",
                    "share, name, mean, min, max, -, calls and ranks, nested by indentation",
                    " *100 +PROFILE +# +# +#",
                    ModelTimers::clockTree));

    /** A field of 14 columns. One that overflows touches its neighbours. */
    private static final String FMS_TIME = " *+(\\*{14}|\\*++|-?\\d*+\\.\\d{1,6})";

    private ModelTimers() {}

    private static void fms(Log table, Log file, Sheet sheet) {
        String row = "(\\S.{0,80}?)" + (table.has(" *hits +tmin") ? " +(?:\\d++|\\*{1,12})" : "") + FMS_TIME.repeat(4)
                + " *+(?:\\d++\\.\\d{3}|\\*++) +\\d++ +(\\d++) +(\\d++)";
        List<MatchResult> rows = table.rows(row).toList();
        rows.forEach(clock -> sheet.regions.add(
                Region.of(clock.group(1), 0, Log.number(clock, 2), Log.number(clock, 4), Log.number(clock, 3))
                        .with("std_s", Log.number(clock, 5))));
        sheet.ranks = file
                .rows(".*Tabulating .* across +#")
                .map(line -> Log.number(line, 1))
                .findFirst()
                .or(() -> rows.stream().map(clock -> Log.number(clock, 7) + 1).max(Double::compare))
                .stream()
                .mapToInt(Double::intValue)
                .findFirst();
        sheet.overlapping = true;
        // FMS prints this after its last clock.
        sheet.whole = table.has(".*MPP_STACK high water");
        sheet.totalFrom("Main loop", "Total runtime");
    }

    private static void cice(Log table, Log file, Sheet sheet) {
        table.rows(" *Timer number +\\d+ +(.+?) *= *# seconds +min/max *= *# *#")
                .forEach(row -> sheet.regions.add(
                        Region.of(row.group(1), 0, Log.number(row, 3), Region.MISSING, Log.number(row, 4))
                                .with("one_rank_s", Log.number(row, 2))));
        String timer = " *Timer +\\d+: *(.+?) *(\\*++|\\d*+\\.\\d++) +seconds";
        Pattern headline = Log.pattern(timer);
        for (int line = 0; line < table.lines().size(); line++) {
            Matcher row = headline.matcher(table.lines().get(line));
            if (row.lookingAt()) {
                // A "node" is a task, and the headline is the slowest one's time.
                Log stats = new Log(table.lines().subList(line, table.lines().size()))
                        .between(timer, timer + "| *Timer stats *\\(block");
                sheet.regions.add(Region.of(
                        row.group(1),
                        0,
                        stats.value(".*\\(node\\): *min *= *#"),
                        stats.value(" *mean *= *#"),
                        Log.number(row, 2)));
            }
        }
        sheet.ranks = file.count(" *(?:Processors: +total *=|Using(?= +\\d+ processors)|nprocs *=) *#");
        sheet.overlapping = true;
        sheet.whole = sheet.regions.stream().anyMatch(region -> region.name().equals("Bound"));
        sheet.totalFrom("TimeLoop", "Step", "Total");
    }

    private static void cesm(Log table, Log file, Sheet sheet) {
        sheet.ranks = table.count(" *total pes active *: *#");
        table.rows(" *(\\w+(?: COMM)?)(?: Run)? Time: *# seconds")
                .forEach(row -> sheet.regions.add(
                        Region.of(row.group(1), 0, Region.MISSING, Region.MISSING, Log.number(row, 2))));
        // The driver's timers are for one model day.
        double days = file.value(" *run.length *: *# days");
        table.rows(" *(\\S+:\\S+) +#: *#$")
                .forEach(row -> sheet.regions.add(Region.of(
                        row.group(1), 0, days * Log.number(row, 2), Region.MISSING, days * Log.number(row, 3))));
        sheet.overlapping = true;
        sheet.whole = table.has(" *CPL COMM Time");
        sheet.totalFrom("TOT");
        sheet.total = Double.isNaN(sheet.total) ? table.value(" *Run Time *: *#") : sheet.total;
    }

    private static void gptl(Log table, Log file, Sheet sheet) {
        String row = " *\"?(.+?)\"? +(?:[-y] +)?(\\d+) +(\\d+) +# +# *# *\\([\\d ]+\\) *# *\\([\\d ]+\\)";
        table.rows(row)
                .forEach(timer -> sheet.regions.add(Region.of(
                                timer.group(1),
                                0,
                                Log.number(timer, 7),
                                Log.number(timer, 5) / Log.number(timer, 3),
                                Log.number(timer, 6))
                        .with("ranks", Log.number(timer, 2))));
        sheet.ranks = file.count(".*GLOBAL STATISTICS *\\( *#");
        sheet.overlapping = true;
        sheet.whole = table.endsWith(row) || !table.endsWith(" *\"");
        sheet.totalFrom("CPL:RUN_LOOP", "DRIVER_RUN_LOOP");
    }

    /** Its max and min are over calls, and say nothing of ranks. */
    private static void gptlTree(Log table, Log file, Sheet sheet) {
        table.between(" *Stats for thread 0", " *(?:Stats for thread|Overhead sum|Total calls)")
                .rows("[* ]( *)\"?(\\S.*?)\"? +(?:[-y] +)?# +(?:-|\\d+) +# +# +#")
                .forEach(row -> sheet.regions.add(
                        Region.ofMean(row.group(2), row.group(1).length() / 2, Log.number(row, 4))
                                .with("calls", Log.number(row, 3))));
        sheet.whole = table.has(" *(?:Overhead sum|Total calls)");
        sheet.total = sheet.regions.stream()
                .filter(region -> region.depth() == 0)
                .mapToDouble(Region::mean)
                .sum();
    }

    private static void esmf(Log table, Log file, Sheet sheet) {
        String row = "( *)(\\S.*?) +(\\d+) +" + (table.has(".*PETs +PEs") ? "\\d+ +" : "")
                + "(?:\\d+|MULTIPLE) +# +# +\\d+ +# +\\d+$";
        List<MatchResult> rows = table.rows(row).toList();
        rows.forEach(timer -> sheet.regions.add(Region.of(
                        timer.group(2),
                        Math.max(0, timer.group(1).length() / 2 - 1),
                        Log.number(timer, 5),
                        Log.number(timer, 4),
                        Log.number(timer, 6))
                .with("ranks", Log.number(timer, 3))));
        sheet.ranks =
                rows.stream().mapToInt(timer -> (int) Log.number(timer, 3)).max();
        sheet.overlapping = true;
        sheet.whole = table.endsWith(row) || !table.endsWith(" +\\S");
        sheet.totalFrom("[ESMF]");
    }

    private static void clockTree(Log table, Log file, Sheet sheet) {
        Deque<Integer> indents = new ArrayDeque<>();
        table.rows("( *\\d+) +(\\S.*?) +# +# +# +- +\\d+ +(\\d+)").forEach(row -> {
            // The shares are set flush right, and the root's is in line with its children's.
            int indent = sheet.regions.isEmpty() ? 0 : row.group(1).length();
            while (!indents.isEmpty() && indents.element() >= indent) {
                indents.pop();
            }
            sheet.regions.add(Region.of(
                    row.group(2), indents.size(), Log.number(row, 4), Log.number(row, 3), Log.number(row, 5)));
            indents.push(indent);
            sheet.ranks = OptionalInt.of(Math.max(sheet.ranks.orElse(0), (int) Log.number(row, 6)));
        });
        sheet.totalFrom("PROFILE");
    }
}
