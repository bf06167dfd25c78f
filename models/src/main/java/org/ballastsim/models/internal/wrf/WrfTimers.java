package org.ballastsim.models.internal.wrf;

import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import org.ballastsim.formats.internal.profile.LogLines;
import org.ballastsim.formats.internal.profile.ProfileBuilder;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Region;

/** Sums the times that WRF's first rank prints in each step. A domain's time includes its nests and the files. */
final class WrfTimers {
    static final ProfileFormat FORMAT =
            new ProfileFormat("wrf", "the step times in WRF's rsl.out.0000", " *Ntasks in X", WrfTimers::read);

    static final String WRITING = "writing";

    private WrfTimers() {}

    /** The name of the timer of a domain's steps. */
    static String domain(int number) {
        return "domain " + number;
    }

    private static void read(LogLines log, LogLines file, ProfileBuilder profile) {
        Map<String, DoubleSummaryStatistics> sums = new TreeMap<>();
        log.rows(" *Timing for (main|Writing|processing lateral)\\b.* domain +(\\d{1,3}): *# elapsed seconds")
                .forEach(row -> {
                    String name = switch (row.group(1)) {
                        case "main" -> domain(Integer.parseInt(row.group(2)));
                        case "Writing" -> WRITING;
                        default -> "lateral boundary";
                    };
                    sums.computeIfAbsent(name, any -> new DoubleSummaryStatistics())
                            .accept(LogLines.number(row, 3));
                });
        sums.forEach((name, times) -> profile.regions.add(
                Region.ofMean(name, 0, times.getSum()).with(Region.CALLS, (double) times.getCount())));
        profile.ranks = log.rows(" *Ntasks in X +(\\d{1,4}) *, *ntasks in Y +(\\d{1,4})")
                .mapToInt(row -> Integer.parseInt(row.group(1)) * Integer.parseInt(row.group(2)))
                .filter(ranks -> ranks > 0)
                .findFirst();
        profile.overlapping = true;
        profile.whole = log.has(".*SUCCESS COMPLETE WRF");
        profile.totalFrom(domain(1));
    }
}
