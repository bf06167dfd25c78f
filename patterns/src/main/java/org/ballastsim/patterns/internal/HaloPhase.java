package org.ballastsim.patterns.internal;

import java.util.List;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Mesh;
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
        int width = request.scope().count(options.getOr("width", "1"), 0);
        boolean corners = options.getOr("corners", "true").isTrue();
        int messages = request.scope().count(options.getOr("messages", "1"), 1);
        Payload payload = Payload.of(request);
        Partition partition = request.partition();
        Reach reach = request.domain().topology() instanceof Grid grid
                ? new GridReach(grid, partition, width, corners)
                : new MeshReach((Mesh) request.domain().topology(), partition, width);
        var ghosts = new Ghosts(partition, reach);
        return Part.perStep(
                payload.levels().variesWithStep(),
                step -> ghosts.exchange(payload.bytes(step, ghosts.cells()), messages)
                        .steps(request.label()));
    }
}
