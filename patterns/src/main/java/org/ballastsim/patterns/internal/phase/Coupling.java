package org.ballastsim.patterns.internal.phase;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.RankSet;

/** The components of a coupled run, as its phases need them. */
public interface Coupling {
    /** Refuses a name that is no component's. */
    RankSet ranksOf(Setting component);

    /** The work of the component that a phase runs, on the ranks of the label. */
    List<Part> run(PhaseLabel label, IntToDoubleFunction scale);

    /** Refuses a phase of a scenario that has no components. */
    static Coupling of(BuiltInRequest request) {
        return request.coupling()
                .orElseThrow(() -> request.options()
                        .error("this phase needs components; list them, as in"
                                + " components: {atm: {ranks: 64, time_per_day: 5s}}"));
    }
}
