package org.ballastsim.patterns.internal.phase;

import java.util.List;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;

/** Works one component of a coupled run on its own ranks. */
public final class RunPhase extends NamedPlugin implements BuiltInPhase {
    RunPhase() {
        super("run", "a component of a coupled run works on its own ranks", "component", "share");
    }

    /** The name of the component, which is the phase's own unless another is given. */
    public static Setting component(Setting options) {
        return options.find("component").orElseGet(() -> options.require("run"));
    }

    @Override
    public List<Part> parts(BuiltInRequest request) {
        Coupling coupling = Coupling.of(request);
        return coupling.run(
                new PhaseLabel(request.label().path(), name(), coupling.ranksOf(component(request.options()))),
                request::scale);
    }
}
