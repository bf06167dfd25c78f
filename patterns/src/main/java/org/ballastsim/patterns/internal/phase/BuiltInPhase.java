package org.ballastsim.patterns.internal.phase;

import java.util.List;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.schedule.Activity;

/** One of Ballast's own phase types. These write the parts of the schedule directly, which a plug-in cannot. */
interface BuiltInPhase extends PhaseType {
    List<Part> parts(BuiltInRequest request);

    @Override
    default List<Activity> expand(PhaseRequest request) {
        return List.copyOf(parts((BuiltInRequest) request));
    }
}
