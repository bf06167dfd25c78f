package org.ballastsim.models.internal.nemo;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.profile.LogLines;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.ProfileBuilder;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Region;

/** Reads {@code timing.output}. A section's time leaves out the sections that it calls, but not its waiting. */
final class NemoTimers {
    static final ProfileFormat FORMAT = new ProfileFormat(
            "nemo", "NEMO's timing.output", " *(?:NEMO team|.*NEMO.* Timing Informations)$", NemoTimers::read);

    /** The timer of the steps after start-up. In NEMO 4 those are all but the first and the last. */
    static final String LOOP = "time loop";

    private static final String NAME = " *([A-Za-z][\\w. -]*?)";

    private NemoTimers() {}

    private static void read(LogLines log, LogLines file, ProfileBuilder profile) {
        if (log.has(".*Timing *: *AVG")) {
            readTables(log, profile);
        } else {
            readRanks(log, profile);
            readSections(log, profile);
        }
    }

    private static void readRanks(LogLines log, ProfileBuilder profile) {
        Map<String, double[]> times = new LinkedHashMap<>();
        Map.of(
                        "Total +time",
                        LOOP,
                        "Computing +time",
                        Profile.COMPUTE,
                        "Waiting lbc_lnk time",
                        "waiting for halos",
                        "Waiting +global time",
                        "waiting for sums")
                .forEach((label, name) -> times.put(
                        name,
                        log.rows(" *" + label + " *: *#.*on MPI rank *: *#")
                                .sorted(Comparator.comparingDouble(row -> LogLines.number(row, 2)))
                                .mapToDouble(row -> LogLines.number(row, 1))
                                .toArray()));
        int listed = (int)
                log.between(" *Process Rank", " *Total").rows(" *\\d+ *\\|").count();
        int ranks = Math.max(listed, Objects.requireNonNull(times.get(Profile.COMPUTE)).length);
        profile.ranks = IntStream.of(ranks).filter(count -> count > 0).findFirst();
        new TreeMap<>(times).forEach((name, byRank) -> {
            if (byRank.length == ranks && ranks > 0) {
                profile.regions.add(Region.ofRanks(name, 0, byRank).with(Profile.DERIVED, 1));
            }
        });
        // The times of the ranks are the last thing in the file, if it has them at all.
        profile.whole =
                log.has(" *Report on time spent") ? profile.regions.size() == times.size() : log.has(" *Timing ended");
        profile.totalFrom(LOOP);
    }

    /** The least and the most are given as shares of the mean rank's whole run. */
    private static void readSections(LogLines log, ProfileBuilder profile) {
        double run = log.between(" *Total timing", " *Averaged|.*Detailed").value(" *# +#$") / profile.ranks.orElse(1);
        List<Region> sections = log.between(" *Averaged timing", " *MPI summary|.*Detailed timing")
                .rows(NAME + " +#".repeat(8) + "$")
                .map(row -> Region.of(
                                row.group(1),
                                0,
                                positive(run * LogLines.number(row, 8) / 100),
                                positive(LogLines.number(row, 2)),
                                positive(run * LogLines.number(row, 7) / 100))
                        .with(Region.CALLS, LogLines.number(row, 9)))
                .toList();
        profile.regions.addAll(
                !sections.isEmpty()
                        ? sections
                        : log.between(".*Detailed timing", " *Timing started")
                                .rows(NAME + " +#".repeat(6) + "$")
                                .map(row -> Region.ofMean(row.group(1), 0, positive(LogLines.number(row, 2)))
                                        .with(Region.CALLS, LogLines.number(row, 7)))
                                .toList());
        if (!profile.whole || Double.isNaN(profile.total)) {
            profile.total = profile.whole ? run : Region.MISSING;
        }
    }

    /** NEMO takes its own overhead off each section, which leaves the smallest ones a little below 0. */
    private static double positive(double seconds) {
        return Math.max(0, seconds);
    }

    /**
     * NEMO 5 has a table for each of the mean, the least and the most, and may repeat them for the run less its start.
     */
    private static void readTables(LogLines log, ProfileBuilder profile) {
        String window = ".*Performance statistics between time step # and #";
        LogLines tables = log.has(window) ? log.between(window, ".*Performance statistics") : log;
        Function<String, Map<String, MatchResult>> table =
                statistic -> tables.between(".*Timing *: *" + statistic + " values", ".*Timing *:")
                        .rows("[ |]*+([A-Za-z][^|]*?) *\\| *#s *\\( *#[^|]*\\| *#[^|]*\\| *#")
                        .collect(Collectors.toMap(
                                row -> row.group(1), row -> row, (first, again) -> first, LinkedHashMap::new));
        Map<String, MatchResult> least = table.apply("MIN");
        Map<String, MatchResult> mean = table.apply("AVG");
        Map<String, MatchResult> most = table.apply("MAX");
        ToDoubleFunction<Optional<MatchResult>> net =
                row -> row.map(found -> LogLines.number(found, 2)).orElse(Region.MISSING);
        mean.forEach((name, row) -> profile.regions.add(Region.of(
                        name,
                        0,
                        net.applyAsDouble(Optional.ofNullable(least.get(name))),
                        LogLines.number(row, 2),
                        net.applyAsDouble(Optional.ofNullable(most.get(name))))
                .with(Region.CALLS, LogLines.number(row, 5))));
        // A table lists only the largest sections, but gives each as a share of all.
        profile.total = mean.values().stream()
                .mapToDouble(row -> 100 * LogLines.number(row, 2) / LogLines.number(row, 3))
                .limit(1)
                .filter(Double::isFinite)
                .findFirst()
                .orElse(Region.MISSING);
        log.rows(window)
                .findFirst()
                .ifPresent(steps -> profile.regions.add(Region.ofMean(LOOP, 0, profile.total)
                        .with(Profile.DERIVED, 1)
                        .with(Region.CALLS, LogLines.number(steps, 2) - LogLines.number(steps, 1) + 1)));
        profile.whole = !most.isEmpty();
    }
}
