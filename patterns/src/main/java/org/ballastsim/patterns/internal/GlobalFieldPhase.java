package org.ballastsim.patterns.internal;

import java.util.List;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.schedule.AllToAll;
import org.ballastsim.simulator.schedule.Dependence;
import org.ballastsim.simulator.schedule.Part;
import org.ballastsim.simulator.schedule.Step;

/** Gives every rank the whole of a field, as MOM's {@code mpp_global_field} does. */
final class GlobalFieldPhase implements PhaseType {
    @Override
    public String name() {
        return "global_field";
    }

    @Override
    public String description() {
        return "every rank sends the cells it owns to every other";
    }

    @Override
    public List<String> keys() {
        return List.of("fields", "levels", "bytes", "algorithm");
    }

    @Override
    public List<Part> expand(PhaseRequest request) {
        Algorithms.choose(request.options(), Algorithms.DIRECT);
        Payload payload = Payload.of(request);
        Partition partition = request.partition();
        return Part.perStep(payload.levels().variesWithStep(), step -> {
            double[] owned = partition.sumByRank(payload.bytes(step, partition.patchCells()));
            return List.of(
                    new Step.Collective(request.label(), List.of(new AllToAll(owned, true)), Dependence.EVERYONE));
        });
    }
}
