package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import java.util.Optional;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;

/** When a run is partitioned anew, and what that costs. Each component is the key of the same name. */
public record RebalanceSpec(
        Place place,
        Optional<Setting> every,
        Optional<Setting> threshold,
        Setting window,
        Optional<Setting> state,
        Setting cost) {
    /** The value of {@code rebalance} that turns it off. */
    public static final String NEVER = "never";

    static RebalanceSpec read(Setting keys) {
        keys.allowOnly(List.of("every", "threshold", "window", "state", "cost"));
        return new RebalanceSpec(
                keys.place(),
                keys.find("every"),
                keys.find("threshold"),
                keys.getOr("window", "1"),
                keys.find("state"),
                keys.getOr("cost", "0"));
    }

    /** At a fixed interval, whatever the imbalance. */
    public RebalanceSpec everySteps(int steps) {
        return new RebalanceSpec(
                place, Optional.of(Setting.ofText(place, "" + steps)), Optional.empty(), window, state, cost);
    }

    /** The number of steps between two chances to rebalance. */
    public int interval(Scope scope) {
        return every.map(steps -> scope.count(steps, 1)).orElse(1);
    }

    public BadInputException error(String problem) {
        return new BadInputException(place, problem);
    }
}
