package org.ballastsim.patterns.internal;

import java.util.List;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.schedule.Part;

/** A halo update: each patch receives the cells of other patches that lie near its own. */
final class HaloPhase implements BuiltIn {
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
    public List<Part> parts(Stage.Request request) {
        Setting options = request.options();
        Footprint footprint = Footprint.ofHalo(options, request.scope());
        int messages = request.scope().count(options.getOr("messages", "1"), 1);
        Payload payload = Payload.of(request);
        Ghosts ghosts = request.ghosts(footprint);
        Payload whole = Payload.of(options.without("where"), request.scope());
        boolean exceptions =
                options.find("where").isPresent() && !ghosts.unmasked().isEmpty();
        return Part.perStep(payload.levels().variesWithStep(), step -> {
            double[] bytes = payload.bytes(step, ghosts.cells());
            if (exceptions) {
                double[] all = whole.bytes(step, ghosts.cells());
                ghosts.unmasked().stream().forEach(group -> bytes[group] = all[group]);
            }
            return ghosts.exchange(bytes, messages).steps(request.label());
        });
    }
}
