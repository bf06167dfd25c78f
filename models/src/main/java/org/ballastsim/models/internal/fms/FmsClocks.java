package org.ballastsim.models.internal.fms;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import org.ballastsim.formats.internal.profile.LogLines;
import org.ballastsim.formats.internal.profile.ProfileBuilder;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Region;

/** Reads the table of clocks that FMS prints at the end of a run. */
final class FmsClocks {
    static final ProfileFormat FORMAT =
            new ProfileFormat("fms", "the clocks of FMS, MOM and SIS", ".*\\btmin +tmax +tavg +tstd", FmsClocks::read);

    /** A field of 14 columns. One that overflows touches its neighbours. */
    private static final String FMS_TIME = " *+(\\*{14}|\\*++|-?\\d*+\\.\\d{1,6})";

    private FmsClocks() {}

    private static void read(LogLines table, LogLines file, ProfileBuilder profile) {
        String row = "(\\S.{0,80}?)" + (table.has(" *hits +tmin") ? " +(?:\\d++|\\*{1,12})" : "") + FMS_TIME.repeat(4)
                + " *+(?:\\d++\\.\\d{3}|\\*++) +\\d++ +(\\d++) +(\\d++)";
        List<MatchResult> rows = table.rows(row).toList();
        rows.forEach(clock -> profile.regions.add(Region.of(
                        clock.group(1),
                        0,
                        LogLines.number(clock, 2),
                        LogLines.number(clock, 4),
                        LogLines.number(clock, 3))
                .with("std_s", LogLines.number(clock, 5))));
        OptionalInt stated = file.count(".*Tabulating .* across +#");
        profile.ranks = stated.isPresent()
                ? stated
                : rows.stream()
                        .mapToInt(clock -> (int) LogLines.number(clock, 7) + 1)
                        .max();
        profile.overlapping = true;
        // FMS prints this after its last clock.
        profile.whole = table.has(".*MPP_STACK high water");
        profile.totalFrom("Main loop", "Total runtime");
    }
}
