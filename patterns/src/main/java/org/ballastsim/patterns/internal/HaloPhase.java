package org.ballastsim.patterns.internal;

import java.util.List;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.schedule.Part;

/** A halo update: each patch receives the cells of other patches that lie near its own. */
final class HaloPhase implements PhaseType {
    @Override
    public String name() {
        return "halo";
    }

    @Override
    public String description() {
        return "each patch receives its ghost cells";
    }

    @Override
    public List<String> keys() {
        return List.of("width", "corners", "fields", "levels", "bytes", "where", "messages");
    }

    @Override
    public List<Part> expand(PhaseRequest request) {
        Setting options = request.options();
        Footprint footprint = Footprint.ofHalo(options, request.scope());
        int messages = request.scope().count(options.getOr("messages", "1"), 1);
        Payload payload = Payload.of(request);
        Partition partition = request.partition();
        var ghosts = new Ghosts(partition, footprint.finder(request.domain(), partition));
        return Part.perStep(
                payload.levels().variesWithStep(),
                step -> ghosts.exchange(payload.bytes(step, ghosts.cells()), messages)
                        .steps(request.label()));
    }
}
