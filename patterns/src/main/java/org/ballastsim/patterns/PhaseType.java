package org.ballastsim.patterns;

import java.util.List;
import java.util.Optional;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Plugin;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.schedule.Activity;

/**
 * A kind of phase, which a script picks by using its name as a key. A jar on the class path can add one through {@link
 * java.util.ServiceLoader}. Ballast itself handles {@code repeat} and {@code every}.
 */
public interface PhaseType extends Plugin {
    /** What the ranks do in one run of the phase, in order. The request makes the activities. */
    List<Activity> expand(PhaseRequest request);

    /** The seconds that each cell costs in one run of the phase, for partitioners to balance; by default, none. */
    default Optional<Formula> cellCost(Setting options, Scope scope) {
        return Optional.empty();
    }
}
