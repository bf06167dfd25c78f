package org.ballastsim.models.internal.mpas;

import org.ballastsim.formats.internal.profile.LogLines;
import org.ballastsim.formats.internal.profile.ProfileBuilder;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Region;

/** Reads the table at the end of a log of MPAS. Its totals are maxima over the ranks. */
final class MpasTimers {
    static final ProfileFormat FORMAT =
            new ProfileFormat("mpas", "the timers in a log of MPAS", " *timer_name +total +calls", MpasTimers::read);

    static final String LOOP = "time integration";

    private MpasTimers() {}

    /** The last column is the mean over the maximum. Those before it are of single calls, and not of ranks. */
    private static void read(LogLines table, LogLines file, ProfileBuilder profile) {
        table.rows(" *(\\d{1,3}) +(\\S.*?)" + " +#".repeat(8) + "$")
                .forEach(row -> profile.regions.add(Region.of(
                                row.group(2),
                                Math.max(0, Integer.parseInt(row.group(1)) - 1),
                                Region.MISSING,
                                LogLines.number(row, 3) * LogLines.number(row, 10),
                                LogLines.number(row, 3))
                        .with(Region.CALLS, LogLines.number(row, 4))));
        profile.ranks = file.count(".*Log File for task +\\d+ of +#");
        profile.whole = table.has(" *(?:-{5}|Total log messages)");
        profile.totalFrom(LOOP, "total time");
    }
}
