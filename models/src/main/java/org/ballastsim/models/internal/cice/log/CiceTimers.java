package org.ballastsim.models.internal.cice.log;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ballastsim.formats.internal.profile.LogLines;
import org.ballastsim.formats.internal.profile.ProfileBuilder;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Region;

/** Reads the timers that CICE prints at the end of a run. */
public final class CiceTimers {
    public static final ProfileFormat FORMAT = new ProfileFormat(
            "cice", "the timers of CICE 3 to 6", " *Timer (?:number +0 +| *1: *)Total", CiceTimers::read);

    private CiceTimers() {}

    private static void read(LogLines table, LogLines file, ProfileBuilder profile) {
        table.rows(" *Timer number +\\d+ +(.+?) *= *# seconds +min/max *= *# *#")
                .forEach(row -> profile.regions.add(
                        Region.of(row.group(1), 0, LogLines.number(row, 3), Region.MISSING, LogLines.number(row, 4))
                                .with("one_rank_s", LogLines.number(row, 2))));
        String timer = " *Timer +\\d+: *(.+?) *(\\*++|\\d*+\\.\\d++) +seconds";
        Pattern headline = LogLines.pattern(timer);
        for (int line = 0; line < table.lines().size(); line++) {
            Matcher row = headline.matcher(table.lines().get(line));
            if (row.lookingAt()) {
                // A "node" is a task, and the headline is the slowest one's time.
                LogLines stats = new LogLines(
                                table.lines().subList(line, table.lines().size()))
                        .between(timer, timer + "| *Timer stats *\\(block");
                profile.regions.add(Region.of(
                        row.group(1),
                        0,
                        stats.value(".*\\(node\\): *min *= *#"),
                        stats.value(" *mean *= *#"),
                        LogLines.number(row, 2)));
            }
        }
        profile.ranks = file.count(" *(?:Processors: +total *=|Using(?= +\\d+ processors)|nprocs *=) *#");
        profile.overlapping = true;
        profile.whole =
                profile.regions.stream().anyMatch(region -> region.name().equals("Bound"));
        profile.totalFrom("TimeLoop", "Step", "Total");
    }
}
