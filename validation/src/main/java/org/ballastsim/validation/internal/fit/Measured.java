package org.ballastsim.validation.internal.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.patterns.internal.Site;
import org.ballastsim.scenarios.internal.Cut;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.profile.Profile;
import org.ballastsim.validation.internal.profile.Profiles;
import org.ballastsim.validation.internal.profile.Region;

/**
 * What was measured of one variant.
 *
 * @param total the run's seconds; of repeated runs, the median
 * @param readings its timers
 * @param scale how many times as long as the scenario's the measured run was
 * @param holdout whether it is only predicted, and never fitted
 * @param profile the file that it comes from
 */
public record Measured(double total, List<Reading> readings, double scale, boolean holdout, Optional<Profile> profile) {
    /** One statistic of one timer, in seconds. */
    record Reading(Timer timer, String stat, double seconds) {}

    public static Optional<Measured> of(Plan plan, Variant variant, Cut cut, Consumer<String> warnings) {
        return variant.settings().find("measured").map(written -> {
            Setting keys = written.isMap() ? written : Setting.ofMap(written.place(), Map.of("total", written));
            keys.allowOnly(List.of("total", "timers", "file", "steps", "over", "holdout"));
            Optional<Profile> profile =
                    keys.find("file").map(file -> profile(file, cut.partition().ranks(), warnings));
            double total = total(keys, profile, cut.scope());
            if (!(total > 0)) {
                throw keys.error(
                        "there is no run time above 0 here; give one as total, or the name of the file's timer for it");
            }
            warnOfRarePhases(plan, cut, keys, warnings);
            return new Measured(
                    total,
                    readings(Timer.allIn(plan), keys, profile, cut.scope(), warnings),
                    scale(keys, cut),
                    keys.getOr("holdout", "false").isTrue(),
                    profile);
        });
    }

    /** A prediction is scaled by the ratio of the steps, which holds only if they have the same share of each phase. */
    private static void warnOfRarePhases(Plan plan, Cut cut, Setting keys, Consumer<String> warnings) {
        int steps = cut.span().steps();
        Site.allIn(plan.script().phases(), steps, cut.scope()).stream()
                .filter(site -> steps % site.frequency().every() != 0 && scale(keys, cut) != 1)
                .findFirst()
                .ifPresent(site -> warnings.accept(site.phase().options().place() + ": "
                        + Wording.quote(site.phase().path()) + " runs every "
                        + site.frequency().every() + " steps, so it counts for too much when "
                        + Wording.count(steps, "step")
                        + " are scaled to the measured run; make steps a multiple of that"));
    }

    private static Profile profile(Setting file, int ranks, Consumer<String> warnings) {
        Profile profile = Profiles.read(InputFile.namedBy(file), warnings);
        if (profile.ranks().orElse(ranks) != ranks) {
            warnings.accept(file.place() + ": " + file.text() + " is from "
                    + Wording.count(profile.ranks().getAsInt(), "rank") + ", but the variant has " + ranks);
        }
        return profile;
    }

    private static double median(Setting runs, Scope scope) {
        return StatUtils.percentile(
                runs.oneOrMore().stream()
                        .mapToDouble(run -> scope.amount(run, Quantity.TIME))
                        .toArray(),
                50);
    }

    private static double total(Setting keys, Optional<Profile> profile, Scope scope) {
        return keys.find("total")
                .map(total -> profile.filter(
                                file -> total.isText() && !total.text().matches("[\\d.(].*\\d *[a-z]+"))
                        .map(file -> {
                            Region region = file.find(total.text())
                                    .orElseThrow(
                                            () -> total.error(Wording.unknown("timer", total.text(), file.names())));
                            return Double.isNaN(region.max()) ? region.mean() : region.max();
                        })
                        .orElseGet(() -> median(total, scope)))
                .or(() -> profile.map(Profile::total))
                .orElse(0.0);
    }

    private static List<Reading> readings(
            List<Timer> timers, Setting keys, Optional<Profile> profile, Scope scope, Consumer<String> warnings) {
        Setting given = keys.getOr("timers", "");
        given.entries()
                .forEach((name, time) -> Setting.ofText(time.place(), name)
                        .oneOf("timer", timers.stream().map(Timer::name).toList()));
        List<Reading> readings = new ArrayList<>();
        for (Timer timer : timers) {
            Optional<Reading> reading = given.find(timer.name())
                    .map(time -> new Reading(timer, timer.stat().orElse("mean"), median(time, scope)))
                    .or(() -> profile.flatMap(file -> file.find(timer.name())).map(region -> {
                        String stat = timer.stat().orElse(Double.isNaN(region.mean()) ? "max" : "mean");
                        return new Reading(
                                timer,
                                stat,
                                stat.equals("min") ? region.min() : stat.equals("max") ? region.max() : region.mean());
                    }))
                    .filter(found -> !Double.isNaN(found.seconds));
            reading.ifPresent(readings::add);
            profile.filter(file -> reading.isEmpty())
                    .ifPresent(file -> warnings.accept(file.file() + " has no "
                            + timer.stat().orElse("time") + " for the timer " + Wording.quote(timer.name())
                            + Wording.nearest(timer.name(), file.names())
                                    .filter(near -> !near.equals(timer.name()))
                                    .map(near -> "; did you mean " + near + "?")
                                    .orElse("")));
        }
        return readings;
    }

    private static double scale(Setting keys, Cut cut) {
        Optional<Setting> over = keys.find("over");
        if (over.isEmpty()) {
            return cut.scope().whole(keys.getOr("steps", "" + cut.span().steps()), 1)
                    / cut.span().steps();
        }
        if (keys.find("steps").isPresent()
                || cut.span().stepLength().isEmpty()
                || cut.scope().amount(over.get(), Quantity.TIME) == 0) {
            throw over.get()
                    .error("over is a model time above 0; it needs a step_length, and takes the place of steps");
        }
        return cut.scope().amount(over.get(), Quantity.TIME)
                / cut.span().stepLength().getAsDouble()
                / cut.span().steps();
    }
}
