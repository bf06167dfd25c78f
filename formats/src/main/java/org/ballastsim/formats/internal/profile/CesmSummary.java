package org.ballastsim.formats.internal.profile;

import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.MatchResult;

/** The timing summary that the scripts of CESM and E3SM write after a run. */
final class CesmSummary {
    static final ProfileFormat FORMAT =
            new ProfileFormat("cesm", "the timing summary of CESM and E3SM", " *total pes active", CesmSummary::read);

    /** A component's first rank, its ranks and its stride. Older files do not list its instances. */
    private static final String COMPONENT = " *\\w+ *= *\\S+ +\\d+ +(\\d+) +(\\d+) *x *\\d+(?:[ \\d]*\\( *(\\d+))?";

    /** The arrow marks an exchange between the coupler and a component. */
    private static final String DRIVER_TIMER = " *(\\w+:\\w+|DRIVER_\\w+) *(<-+>)? +#: *#$";

    private static final String OF_THE_OCEAN = "(?:CPL:|DRIVER_)(?:OCNT?_RUN|C2O2?|O2CT?)(?:_BARRIER)?";

    private CesmSummary() {}

    private static void read(LogLines table, LogLines file, ProfileBuilder profile) {
        var head = new LogLines(
                file.lines().subList(0, file.lines().size() - table.lines().size()));
        profile.ranks = ranks(head);
        if (profile.ranks.isEmpty()) {
            profile.ranks = table.count(" *total pes active *: *#");
            profile.warnings.add("it has no table of components, so its active pes are taken for the ranks;"
                    + " they are too many if the run had threads");
        }
        table.rows(" *(\\w+(?: COMM)?)(?: Run)? Time: *# seconds")
                .forEach(row -> profile.regions.add(
                        Region.of(row.group(1), 0, Region.MISSING, Region.MISSING, LogLines.number(row, 2))));
        double days = head.value(" *run.length *: *# days");
        double oceanDays = head.value(" *run.length *:.*\\(# for ocean");
        // The coupler's timers are listed a second time, above their parts.
        Set<String> seen = new HashSet<>();
        for (MatchResult row : table.rows(DRIVER_TIMER).toList()) {
            if (seen.add(row.group(1))) {
                double divisor = divisor(row, days, Double.isNaN(oceanDays) ? days : oceanDays);
                profile.regions.add(Region.of(
                        row.group(1),
                        0,
                        divisor * LogLines.number(row, 3),
                        Region.MISSING,
                        divisor * LogLines.number(row, 4)));
            }
        }
        profile.overlapping = true;
        profile.whole = table.has(" *CPL COMM Time|.*DRIVER TIMING FLOWCHART");
        profile.totalFrom("TOT");
        profile.total = Double.isNaN(profile.total) ? table.value(" *Run Time *: *#") : profile.total;
    }

    /** The job ends with the last rank of any component. The file's "pes" count threads and idle cores too. */
    private static OptionalInt ranks(LogLines head) {
        return head.rows(COMPONENT)
                .mapToInt(row -> {
                    double stride = row.group(3) == null ? 1 : LogLines.number(row, 3);
                    return (int) (LogLines.number(row, 1) + (LogLines.number(row, 2) - 1) * stride + 1);
                })
                .filter(ranks -> ranks > 0)
                .max();
    }

    /**
     * The model days by which a driver's timer was divided. The ocean may have run for fewer than the rest. The script
     * divides nothing in a run of less than a day, and it prints CPL:L2C undivided and without its arrow.
     */
    private static double divisor(MatchResult timer, double days, double oceanDays) {
        if (timer.group(1).equals("CPL:L2C") && timer.group(2) == null) {
            return 1;
        }
        return Math.max(1, timer.group(1).matches(OF_THE_OCEAN) ? oceanDays : days);
    }
}
