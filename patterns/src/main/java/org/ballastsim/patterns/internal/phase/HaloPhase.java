package org.ballastsim.patterns.internal.phase;

import java.util.List;
import org.ballastsim.patterns.internal.halo.Ghosts;
import org.ballastsim.patterns.internal.halo.HaloShape;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.ballastsim.simulator.internal.schedule.Part;

/** A halo update: each patch receives the cells of other patches that lie near its own. */
public final class HaloPhase extends NamedPlugin implements BuiltInPhase {
    public HaloPhase() {
        super(
                "halo",
                "each patch receives its ghost cells",
                "width",
                "corners",
                "fields",
                "levels",
                "bytes",
                "where",
                "messages",
                "overlapped");
    }

    @Override
    public List<Part> parts(BuiltInRequest request) {
        Setting options = request.options();
        HaloShape shape = HaloShape.ofHalo(options, request.scope());
        int messages = request.scope().count(options.getOr("messages", "1"), 1);
        Payload payload = Payload.of(request);
        Ghosts ghosts = request.ghosts(shape);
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
