package org.ballastsim.validation.internal.tune;

import java.util.List;
import java.util.Optional;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.scenarios.internal.init.RunFolders;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.search.Ranking;
import org.ballastsim.validation.internal.fit.Calibration;

/**
 * What tuning found. Times are seconds, for as many steps as today's run has.
 *
 * @param ranking the search behind it
 * @param ties how many other settings the ranges cannot tell from the fastest
 * @param next the run that would best show which setting is the fastest; empty if all that might be have run
 * @param worth the share of the time that making that run is expected to save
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
        double worth,
        List<String> assumptions) {
    /** Another run is worth making if it is expected to save this share of the time. */
    private static final double WORTH_A_RUN = 0.01;

    /**
     * A setting, with its gain over today's.
     *
     * @param settings the whole file of the model's settings
     * @param changes those of its lines that today's does not have
     */
    public record Offer(Contender contender, double speedup, FitRange range, String settings, List<String> changes) {}

    /**
     * Why the best setting is better.
     *
     * @param cause the path of the phase that causes the most waiting today, if there is any
     */
    public record Reason(Split today, Split best, Optional<String> cause) {}

    /** The mean rank's simulated seconds, and its patches. */
    public record Split(double compute, double waiting, double transfer, double patches) {}

    public boolean keepsTodays() {
        return best.contender.isFolder() && best.contender.origin().equals(folders.today());
    }

    public boolean isWorthAnotherRun() {
        return next.isPresent() && (worth >= WORTH_A_RUN || latest().isEmpty());
    }

    /** Whether the latest run took as long as the others predict, within their range. Empty if there are no others. */
    public Optional<Boolean> held() {
        return latest().map(run -> calibration.variants().get(run.name()))
                .flatMap(verdict -> verdict.fromOthers()
                        .map(forecast ->
                                forecast.range().holds(verdict.measured().orElseThrow())));
    }

    /** The last of the folders that has a log. */
    public Optional<RunFolder> latest() {
        return folders.runs().stream().filter(run -> run.log().isPresent()).reduce((before, after) -> after);
    }
}
