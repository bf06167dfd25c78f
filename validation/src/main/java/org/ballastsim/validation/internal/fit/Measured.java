package org.ballastsim.validation.internal.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.RarePhases;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.MeasuredSpec;
import org.ballastsim.scenarios.internal.spec.TimerSpec;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/**
 * What was measured of one variant: its timers, and its total seconds, which for repeated runs are the median of the
 * {@code repeats}. The measured run was {@code scale} times as long as the scenario's. A holdout is predicted, and
 * never fitted.
 */
record Measured(
        double total,
        List<Double> repeats,
        List<Reading> readings,
        double scale,
        boolean holdout,
        Optional<Profile> profile) {
    /** One statistic of one timer, in seconds. */
    record Reading(TimerSpec timer, String stat, double seconds) {}

    /**
     * The standard deviation of the repeats' logarithms. It is taken from medians, so that one odd run counts little.
     */
    double scatter() {
        double[] deviations = repeats.stream()
                .mapToDouble(time -> Math.abs(Math.log(time / total)))
                .toArray();
        return deviations.length < 2 ? 0 : Math.min(1, 1.4826 * StatUtils.percentile(deviations, 50));
    }

    static Optional<Measured> of(StudyRunner runner, PartitionedVariant partitioned) {
        Consumer<String> warnings = runner.log()::warning;
        return partitioned.variant().measured().value().map(given -> {
            Optional<Profile> profile = given.file().map(file -> profile(file, partitioned.ranks(), warnings));
            double total = total(given, profile, partitioned.scope());
            if (!(total > 0)) {
                throw new BadInputException(
                        given.place(),
                        "there is no run time above 0 here; give one as total, or the name of the file's timer for it");
            }
            if (scale(given, partitioned) != 1) {
                // A prediction is scaled by the ratio of the steps, which holds only if they have the same share of
                // each phase.
                RarePhases.warn(partitioned, partitioned.variant().script(), 1, warnings);
            }
            List<Double> repeats = given.total().filter(Setting::isList).stream()
                    .flatMap(runs -> runs.items().stream())
                    .map(run -> partitioned.scope().amount(run, Quantity.TIME))
                    .toList();
            List<TimerSpec> timers = runner.scenario().timers().value().orElse(List.of());
            List<Reading> readings = readings(timers, given, profile, partitioned.scope(), warnings);
            return new Measured(total, repeats, readings, scale(given, partitioned), given.holdout(), profile);
        });
    }

    private static Profile profile(Setting file, int ranks, Consumer<String> warnings) {
        Profile profile = ModelPacks.readProfile(InputFile.namedBy(file), warnings);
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

    private static double total(MeasuredSpec given, Optional<Profile> profile, Scope scope) {
        return given.total()
                .map(total -> profile.filter(
                                file -> total.isText() && !total.text().matches("(?:[\\d.(].*)?\\d *[a-z]+"))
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
            List<TimerSpec> timers,
            MeasuredSpec given,
            Optional<Profile> profile,
            Scope scope,
            Consumer<String> warnings) {
        given.timers()
                .forEach((name, time) -> Setting.ofText(time.place(), name)
                        .oneOf("timer", timers.stream().map(TimerSpec::name).toList()));
        List<Reading> readings = new ArrayList<>();
        for (TimerSpec timer : timers) {
            Setting typed = given.timers().get(timer.name());
            if (typed != null && timer.stats().size() > 1) {
                throw typed.error(
                        "the timer has several statistics, so it is not known which this is; give it one stat");
            }
            List<Reading> found = typed != null
                    ? List.of(new Reading(
                            timer, timer.stats().stream().findFirst().orElse("mean"), median(typed, scope)))
                    : profile.flatMap(file -> file.find(timer.name()))
                            .map(region -> readings(timer, region))
                            .orElse(List.of());
            readings.addAll(found);
            profile.filter(file -> found.isEmpty())
                    .ifPresent(file -> warnings.accept(file.file() + " has no "
                            + timer.stats().stream().findFirst().orElse("time") + " for the timer "
                            + Wording.quote(timer.name())
                            + Wording.nearest(timer.name(), file.names())
                                    .filter(near -> !near.equals(timer.name()))
                                    .map(near -> "; did you mean " + near + "?")
                                    .orElse("")));
        }
        return readings;
    }

    private static List<Reading> readings(TimerSpec timer, Region region) {
        return (timer.stats().isEmpty() ? List.of(Double.isNaN(region.mean()) ? "max" : "mean") : timer.stats())
                .stream()
                        .map(stat -> new Reading(
                                timer,
                                stat,
                                stat.equals("min") ? region.min() : stat.equals("max") ? region.max() : region.mean()))
                        .filter(reading -> !Double.isNaN(reading.seconds))
                        .toList();
    }

    private static double scale(MeasuredSpec given, PartitionedVariant partitioned) {
        Optional<Setting> over = given.over();
        if (over.isEmpty()) {
            return given.steps()
                    .map(steps -> partitioned.scope().whole(steps, 1) / partitioned.steps())
                    .orElse(1.0);
        }
        if (given.steps().isPresent()
                || partitioned.length().stepLength().isEmpty()
                || partitioned.scope().amount(over.get(), Quantity.TIME) == 0) {
            throw over.get()
                    .error("over is a model time above 0; it needs a step_length, and takes the place of steps");
        }
        return partitioned.scope().amount(over.get(), Quantity.TIME)
                / partitioned.length().stepLength().getAsDouble()
                / partitioned.steps();
    }
}
