package org.ballastsim.formats.internal.profile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;

/** The tables of timing libraries and drivers that several models share. */
final class TimerTables {
    static final List<ProfileFormat> FORMATS = List.of(
            CesmSummary.FORMAT,
            GptlTables.SUMMARY,
            GptlTables.TREE,
            new ProfileFormat("esmf", "ESMF's profile summary", " *Region +PETs", TimerTables::esmf),
            new ProfileFormat(
                    "clock_tree",
                    "share, name, mean, min, max, -, calls and ranks, nested by indentation",
                    " *100 +PROFILE +# +# +#",
                    TimerTables::clockTree));

    private TimerTables() {}

    private static void esmf(LogLines table, LogLines file, ProfileBuilder profile) {
        String row = "( *)(\\S.*?) +(\\d+) +" + (table.has(".*PETs +PEs") ? "\\d+ +" : "")
                + "(?:#|MULTIPLE) +# +# +\\d+ +# +\\d+$";
        List<MatchResult> rows = table.rows(row).toList();
        for (MatchResult timer : rows) {
            Region region = Region.of(
                            timer.group(2),
                            Math.max(0, timer.group(1).length() / 2 - 1),
                            LogLines.number(timer, 6),
                            LogLines.number(timer, 5),
                            LogLines.number(timer, 7))
                    .with("ranks", LogLines.number(timer, 3));
            profile.regions.add(timer.group(4) == null ? region : region.with(Region.CALLS, LogLines.number(timer, 4)));
        }
        profile.ranks =
                rows.stream().mapToInt(timer -> (int) LogLines.number(timer, 3)).max();
        profile.overlapping = true;
        profile.whole = table.endsWith(row) || !table.endsWith(" +\\S");
        profile.totalFrom("[ESMF]", "[ensemble] RunPhase1", "[EARTH Grid Comp] RunPhase1");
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
