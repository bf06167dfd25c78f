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
    /** Detailed clocks add a table of messages, whose header starts alike and goes on with mmin. */
    static final ProfileFormat FORMAT = new ProfileFormat(
            "fms", "the clocks of FMS, MOM and SIS", ".*\\btmin +tmax +tavg +tstd(?! +mmin)", FmsClocks::read);

    /** A field of 14 columns. One that overflows touches its neighbours. */
    private static final String FMS_TIME = " *+(\\*{14}|\\*++|-?\\d*+\\.\\d{1,6})";

    /** How often a clock ran. A large count touches a name that fills its 32 columns. */
    private static final String HITS = "(?: +|(?<=^.{32}))(\\d++|\\*{1,12})";

    /** The grain, the first rank and the last. Each has six columns, so ranks from 100,000 touch their neighbours. */
    private static final String GRAIN_AND_RANKS = "[\\d ]{4,}?(\\d{1,6})(?! *\\d)";

    /** Every row has a share of the run. To look for that first is a quick way past a model's other output. */
    private static final String HAS_A_SHARE = "(?=(?s:.*?)[.*](?:(?<=\\*)|\\d{3}(?!\\d)))";

    /** FMS prints this after its last clock. */
    private static final String END = ".*MPP_STACK high water";

    private FmsClocks() {}

    private static void read(LogLines table, LogLines file, ProfileBuilder profile) {
        // In the oldest versions a row ends with its share of the run.
        boolean namesRanks = !table.has(".*\\btstd +tfrac$");
        // Blanks before a name do not tell which clock it lies in, since clocks are listed in order of creation.
        String row = HAS_A_SHARE + " *+(\\S.{0,80}?)" + (table.has(".*\\bhits +tmin") ? HITS : "()")
                + FMS_TIME.repeat(4) + " *+(?:\\d++\\.\\d{3}(?!\\d)|\\*++)"
                + (namesRanks ? GRAIN_AND_RANKS : "$");
        List<MatchResult> rows = table.rows(row).toList();
        rows.forEach(clock -> profile.regions.add(region(clock)));
        profile.warnOfUnreadRows(table.between(".*tmin", END), ".*\\.\\d{6} +\\d+\\.\\d{6} ", row);
        OptionalInt stated = file.count(".*Tabulating .* across +#");
        profile.ranks = stated.isPresent() || !namesRanks
                ? stated
                : rows.stream()
                        .mapToInt(clock -> (int) LogLines.number(clock, 7) + 1)
                        .max();
        profile.overlapping = true;
        profile.whole = table.has(END);
        profile.totalFrom("Main loop", "Total runtime");
    }

    private static Region region(MatchResult clock) {
        Region region = Region.of(
                        clock.group(1),
                        0,
                        LogLines.number(clock, 3),
                        LogLines.number(clock, 5),
                        LogLines.number(clock, 4))
                .with("std_s", LogLines.number(clock, 6));
        return Double.isNaN(LogLines.number(clock, 2)) ? region : region.with(Region.CALLS, LogLines.number(clock, 2));
    }
}
