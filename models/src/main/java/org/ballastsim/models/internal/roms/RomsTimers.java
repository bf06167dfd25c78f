package org.ballastsim.models.internal.roms;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.ballastsim.formats.internal.profile.LogLines;
import org.ballastsim.formats.internal.profile.ProfileBuilder;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Region;

/** Reads the end of the log of ROMS: each rank's time, and then regions that are summed over the ranks. */
final class RomsTimers {
    static final ProfileFormat FORMAT = new ProfileFormat(
            "roms", "the time profile of ROMS", " *Elapsed (?:wall )?CPU time.*\\(seconds\\)", RomsTimers::read);

    private static final String RANK = " *(?:Node|Thread) +@HASH *(\\d{1,7}) +CPU: *#";

    private RomsTimers() {}

    private static void read(LogLines table, LogLines file, ProfileBuilder profile) {
        // The ranks print in any order, and some before the first has printed the heading.
        Map<Integer, Double> byRank = new TreeMap<>();
        file.rows(RANK).forEach(row -> byRank.put(Integer.parseInt(row.group(1)), LogLines.number(row, 2)));
        int ranks = file.count(".*Parallel Nodes: *#").orElse(byRank.size());
        if (byRank.isEmpty()) {
            return;
        }
        Region run = Region.ofRanks(
                "Total", 0, byRank.values().stream().mapToDouble(time -> time).toArray());
        profile.regions.add(byRank.size() == ranks ? run : Region.of(run.name(), 0, run.min(), run.mean(), run.max()));
        // Nested grids each have a table.
        Map<String, Double> sums = new LinkedHashMap<>();
        table.rows(" *(?:Message Passage: )?(?!Total|Unique|Residual)(\\S.*?) *\\.{2,} *# +\\(")
                .forEach(row -> sums.merge(row.group(1), LogLines.number(row, 2), Double::sum));
        sums.forEach((name, sum) -> profile.regions.add(Region.ofMean(name, 0, sum / ranks)));
        profile.ranks = OptionalInt.of(ranks);
        profile.overlapping = true;
        profile.whole = table.has(" *All percentages|.*ROMS(?:/TOMS)?: DONE");
        profile.totalFrom("Total");
    }
}
