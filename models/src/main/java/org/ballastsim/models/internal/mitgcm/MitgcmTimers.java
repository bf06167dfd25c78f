package org.ballastsim.models.internal.mitgcm;

import java.util.regex.MatchResult;
import org.ballastsim.formats.internal.profile.LogLines;
import org.ballastsim.formats.internal.profile.ProfileBuilder;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Region;

/** Reads the sections at the end of MITgcm's standard output. They have the wall time of one rank's first thread. */
final class MitgcmTimers {
    private static final String FIRST_THREAD = "(?: *\\(PID\\.TID \\d+\\.0*1\\))? *";

    static final ProfileFormat FORMAT = new ProfileFormat(
            "mitgcm",
            "the sections in MITgcm's STDOUT.0000",
            FIRST_THREAD + "Seconds in section \"ALL\\b",
            MitgcmTimers::read);

    static final String STEP = "FORWARD_STEP";

    private MitgcmTimers() {}

    /** A section's name ends with that of its caller, which is not always a section. */
    private static void read(LogLines table, LogLines file, ProfileBuilder profile) {
        String name = "";
        double seconds = Region.MISSING;
        for (MatchResult row : table.rows(
                        FIRST_THREAD + "(?:Seconds in section \"([^\\[\"]*+)|Wall clock time: *#|No\\. starts: *#)")
                .toList()) {
            if (row.group(1) != null) {
                name = row.group(1);
            } else if (row.group(2) != null) {
                seconds = LogLines.number(row, 2);
            } else {
                profile.regions.add(Region.ofMean(name, 0, seconds).with(Region.CALLS, LogLines.number(row, 3)));
            }
        }
        profile.ranks = file.count(".* nProcs = *#");
        profile.overlapping = true;
        profile.whole = table.has(".*(?:Tile <-> Tile|Execution ended)");
        profile.totalFrom("MAIN_DO_LOOP", STEP);
    }
}
