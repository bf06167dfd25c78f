package org.ballastsim.validation.internal.tune;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.scenarios.internal.init.RunFolders;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.search.Ranking;
import org.ballastsim.validation.internal.fit.Calibration;

/**
 * What tuning found. Times are seconds, for as many steps as today's run has.
 *
 * @param ranking the search behind it
 * @param ties how many other settings of the shortlist the ranges cannot tell from the fastest
 * @param next the run that would best show which setting is the fastest; empty if all that might be have run
 * @param worth the share of the time that making that run is expected to save; empty if no run has yet had as many
 *     ranks
 * @param assumptions a sentence on each default that shaped the answer
 */
public record Tuning(
        RunFolders folders,
        Calibration calibration,
        Ranking ranking,
        Offer best,
        int ties,
        Reason reason,
        Optional<Offer> next,
        OptionalDouble worth,
        List<String> assumptions) {
    /** Another run is worth making if it is expected to save this share of the time. */
    private static final double WORTH_A_RUN = 0.01;

    /** A setting, with its gain over today's. */
    public record Offer(Contender contender, double speedup, FitRange range, NewSettings settings) {
        /** The lines of the model's settings that today's do not have. */
        public List<String> changes() {
            return settings.changes();
        }

        /** Sentences on what else it needs. */
        public List<String> notes() {
            return settings.notes();
        }

        /** The changes side by side. */
        public String inOneLine() {
            return changes().stream()
                    .map(line -> line.replaceAll("\\s*(==?)\\s*", "$1"))
                    .collect(Collectors.joining(" "));
        }
    }

    /**
     * Why the best setting is better.
     *
     * @param cause the path of the phase that causes the most waiting today, if there is any
     */
    public record Reason(Split today, Split best, Optional<String> cause) {}

    /** The mean rank's simulated seconds, and its patches. */
    public record Split(double compute, double waiting, double transfer, double patches) {}

    /** The name of today's folder. */
    public String today() {
        return folders.today().name();
    }

    public boolean keepsTodays() {
        return best.contender.folder().equals(Optional.of(today()));
    }

    /** Whether there was any setting to weigh against today's. */
    public boolean triedOthers() {
        return ranking.counts().candidates() > 1 || folders.runs().size() > 1;
    }

    public boolean isWorthAnotherRun() {
        return next.isPresent() && worth.orElse(1) >= WORTH_A_RUN;
    }

    /** Whether the latest run took as long as the others predict, within their range. Empty if there are no others. */
    public Optional<Boolean> held() {
        return latest().map(calibration.variants()::get)
                .flatMap(verdict -> verdict.fromOthers()
                        .map(forecast ->
                                forecast.range().holds(verdict.measured().orElseThrow())));
    }

    /** The name of the last of the folders that has a log. */
    public Optional<String> latest() {
        return folders.runs().stream()
                .filter(run -> run.log().isPresent())
                .map(RunFolder::name)
                .reduce((before, after) -> after);
    }
}
