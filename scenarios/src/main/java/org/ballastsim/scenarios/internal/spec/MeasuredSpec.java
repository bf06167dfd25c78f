package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;

/**
 * What a scenario says was measured of a variant, over so many steps or so much model time.
 *
 * @param total the run's time, a list of repeated runs' times, or the name of the file's timer for it
 */
public record MeasuredSpec(
        Place place,
        Optional<Setting> total,
        Map<String, Setting> timers,
        Optional<Setting> file,
        Optional<Setting> steps,
        Optional<Setting> over,
        boolean holdout) {
    /** The word by which a variant declines the measurement that it would inherit. */
    public static final String NONE = "none";

    /** A time, or a list of times, is short for {@code {total: TIMES}}. */
    static MeasuredSpec read(Setting written) {
        Setting keys = written.isMap() ? written : Setting.ofMap(written.place(), Map.of("total", written));
        keys.allowOnly(List.of("total", "timers", "file", "steps", "over", "holdout"));
        return new MeasuredSpec(
                keys.place(),
                keys.find("total"),
                keys.getOr("timers", "").entries(),
                keys.find("file"),
                keys.find("steps"),
                keys.find("over"),
                keys.getOr("holdout", "false").isTrue());
    }
}
