package org.ballastsim.formats.internal.profile;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.simulator.internal.Wording;

/** The tables of the timing library GPTL, and of the copy of it in CESM and E3SM. */
final class GptlTables {
    static final ProfileFormat SUMMARY = new ProfileFormat(
            "gptl",
            "GPTL's statistics over all ranks",
            " *name +(?:on +)?(?:processes +threads +)?(?:count|ncalls) .*wall(?:max|tim)",
            GptlTables::summary);
    static final ProfileFormat TREE = new ProfileFormat(
            "gptl_tree", "GPTL's call tree of one process", " *Stats for thread 0:", GptlTables::tree);

    private static final String NAME = "\"?(\\S.*?)\"?";

    /** A time has a decimal point, which tells it from a count and from a number at the end of a name. */
    private static final String TIME = "(?=\\d+\\.)#";

    private GptlTables() {}

    /** The columns differ from one version to the next, so the header tells which there are. */
    private static void summary(LogLines table, LogLines file, ProfileBuilder profile) {
        List<String> columns = columns(table.lines().get(0));
        String row = " *" + NAME + (table.has(" *name +on ") ? " +[-y]" : "")
                + columns.stream().map(column -> " +" + cell(column)).collect(Collectors.joining());
        table.rows(row).forEach(timer -> profile.regions.add(region(timer, columns)));
        profile.warnOfUnreadRows(table, ".*\\d\\.\\d{3} \\( *\\d", row);
        List<String> running = table.rows(" *(\\S.*?) +NOT PRINTED")
                .map(timer -> timer.group(1))
                .toList();
        if (!running.isEmpty()) {
            profile.warnings.add("it has no times for timers that were still running: " + Wording.list(running));
        }
        profile.ranks = file.count("(?:.*GLOBAL STATISTICS *\\(| *Total ranks in communicator *=) *#");
        if (profile.ranks.isEmpty()) {
            profile.ranks = profile.regions.stream()
                    .mapToInt(region -> region.more().getOrDefault("ranks", 0.0).intValue())
                    .filter(ranks -> ranks > 0)
                    .max();
        }
        profile.overlapping = true;
        profile.whole = table.endsWith(row) || !table.endsWith(" *\"");
        profile.totalFrom("CPL:RUN_LOOP", "DRIVER_RUN_LOOP", "total");
    }

    /** The columns of numbers, up to the last time. Hardware counters may follow it. */
    private static List<String> columns(String header) {
        return Numbers.words(
                header.replaceAll("^ *name +(on +)?|\\([^)]*\\)", " ").replaceFirst("(wallmin|walltim).*", "$1"));
    }

    /** The rank and the thread that had the most or the least time follow it in brackets. */
    private static String cell(String column) {
        return switch (column) {
            case "wallmax", "wallmin" -> TIME + " *\\([\\d ]+\\)";
            case "walltim" -> TIME;
            default -> "#";
        };
    }

    private static Region region(MatchResult timer, List<String> columns) {
        ToDoubleFunction<String> value = names -> columns.stream()
                .filter(column -> column.matches(names))
                .mapToDouble(column -> LogLines.number(timer, 2 + columns.indexOf(column)))
                .findFirst()
                .orElse(Region.MISSING);
        double mean = columns.contains("walltotal")
                ? value.applyAsDouble("walltotal") / value.applyAsDouble("threads")
                : value.applyAsDouble("mean_time|walltim");
        Region region =
                Region.of(timer.group(1), 0, value.applyAsDouble("wallmin"), mean, value.applyAsDouble("wallmax"));
        double ranks = value.applyAsDouble("processes|nranks");
        region = Double.isNaN(ranks) ? region : region.with("ranks", ranks);
        double calls = value.applyAsDouble("count|ncalls") / value.applyAsDouble("threads|nranks");
        region = Double.isFinite(calls) ? region.with(Region.CALLS, calls) : region;
        return columns.contains("std_dev") ? region.with("std_s", value.applyAsDouble("std_dev")) : region;
    }

    /**
     * The tree's max and min are over calls, and say nothing of ranks. A star marks a timer with several callers, and
     * an exclamation mark one that was still running. If timers were not properly nested, the library lists them
     * without marks or indentation.
     */
    private static void tree(LogLines table, LogLines file, ProfileBuilder profile) {
        String processorTimes = table.has(".*Recurse.*(?i:usr\\+sys)") ? "(?: +\\d+\\.\\S+){3}" : "";
        String row =
                "[*! ]?+( *+)" + NAME + " +(?:[-y] +)?# +(?:-|\\d[\\de+]*+)" + processorTimes + " +" + TIME + " +# +#";
        LogLines thread = table.between(" *Stats for thread 0", " *(?:Stats for thread|Overhead sum|Total calls)");
        // A timer may be listed under each of its callers, every time with the seconds of all its calls.
        Set<List<String>> seen = new HashSet<>();
        for (MatchResult timer : thread.rows(row).toList()) {
            if (seen.add(List.of(timer.group(2), timer.group(3), timer.group(4)))) {
                profile.regions.add(
                        Region.ofMean(timer.group(2), timer.group(1).length() / 2, LogLines.number(timer, 4))
                                .with(Region.CALLS, LogLines.number(timer, 3)));
            }
        }
        profile.whole = table.has(" *(?:Overhead sum|Total calls)");
        profile.warnOfUnreadRows(thread, ".*\\d\\.\\d{3}", row);
        profile.overlapping = thread.rows(row).noneMatch(timer -> timer.group().matches("[*! ].*"));
        if (profile.overlapping) {
            profile.totalFrom("total");
        } else {
            profile.total = profile.regions.stream()
                    .filter(region -> region.depth() == 0)
                    .mapToDouble(Region::mean)
                    .sum();
        }
    }
}
