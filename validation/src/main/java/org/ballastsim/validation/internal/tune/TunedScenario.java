package org.ballastsim.validation.internal.tune;

import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.input.Setting;

/** The fitted scenario with the settings that tuning offers as two more variants. */
public final class TunedScenario {
    private static final String BEST = "best found";
    private static final String NEXT = "to run next";

    private TunedScenario() {}

    /** With all the folders' variants. */
    public static Setting whole(Tuning tuning) {
        Setting document = tuning.calibration().fitted().scenario().document();
        Setting variants = document.require("variants").with(BEST, variant(tuning, tuning.best()));
        return document.with(
                "variants",
                tuning.next()
                        .map(next -> variants.with(NEXT, variant(tuning, next)))
                        .orElse(variants));
    }

    /** With only today's beside the two. */
    public static StudyRunner shown(Tuning tuning) {
        Setting whole = whole(tuning);
        String[] others =
                tuning.folders().runs().stream().skip(1).map(RunFolder::name).toArray(String[]::new);
        return tuning.calibration()
                .fitted()
                .withoutWarnings()
                .of(whole.with("variants", whole.require("variants").without(others)));
    }

    private static Setting variant(Tuning tuning, Tuning.Offer offer) {
        Contender contender = offer.contender();
        return tuning.calibration()
                .fitted()
                .scenario()
                .variant(contender.origin().name())
                .written()
                .own()
                .without("measured")
                .with("ranks", "" + contender.entry().ranks())
                .with("steps", "" + tuning.folders().today().steps())
                .with(
                        "partitioner",
                        contender
                                .run()
                                .partitioned()
                                .variant()
                                .layout()
                                .partitioner()
                                .options());
    }
}
