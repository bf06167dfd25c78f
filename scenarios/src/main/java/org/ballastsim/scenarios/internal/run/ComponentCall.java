package org.ballastsim.scenarios.internal.run;

import java.util.List;
import java.util.OptionalInt;
import org.ballastsim.patterns.internal.phase.RunPhase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** A phase that runs a component, and the seconds of model time that it covers each time. */
public record ComponentCall(Component component, PhaseSite site, double seconds) {
    static List<ComponentCall> allIn(Script script, List<Component> components, RunLength length, Scope scope) {
        return PhaseSite.allIn(script.phases(), length.steps(), scope).stream()
                .filter(site -> site.is(phase -> phase.type() instanceof RunPhase))
                .map(site -> {
                    Setting keys = site.phase().options();
                    double step = length.stepLength()
                            .orElseThrow(() -> keys.error("a component runs for as long as a step covers;"
                                    + " add that, as in step_length: 30min"));
                    return new ComponentCall(
                            named(RunPhase.component(keys), components),
                            site,
                            step * site.frequency().every() * scope.amount(keys.getOr("share", "1"), Quantity.NUMBER));
                })
                .toList();
    }

    static Component named(Setting name, List<Component> components) {
        List<String> names = components.stream().map(Component::name).toList();
        return components.get(names.indexOf(name.oneOf("component", names)));
    }

    public String path() {
        return site.phase().path();
    }

    /** Whether a phase of the run is this one, or one of its component's own within it. */
    public boolean covers(String phase) {
        return phase.equals(path()) || phase.startsWith(path() + "/");
    }

    /** How many steps of the component's own scenario it covers, which need not be whole. */
    double exactSteps() {
        VariantSpec own = component.spec().own().orElseThrow().variant();
        Setting length = own.workload()
                .stepLength()
                .orElseThrow(() -> own.written()
                        .all()
                        .error("as a component, it has to say how long a step is," + " as in step_length: 1h"));
        double steps = seconds
                / own.parameters().scope(OptionalInt.of(component.count())).amount(length, Quantity.TIME);
        if (!(steps < Integer.MAX_VALUE)) {
            throw length.error("the steps are too short to count; give the model's time step, as in 1h");
        }
        return Math.abs(steps - Math.rint(steps)) < 1e-9 ? Math.rint(steps) : steps;
    }

    int steps() {
        return (int) Math.ceil(exactSteps());
    }

    /** The component's own steps that it has gone through before one of the coupled run's. Repeats do the same ones. */
    long stepsBefore(int step) {
        return site.frequency().stepsBefore(step) * steps();
    }
}
