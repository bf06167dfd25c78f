package org.ballastsim.scenarios.internal.simulation;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.run.Component;
import org.ballastsim.scenarios.internal.run.ComponentCall;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Causes;
import org.ballastsim.simulator.internal.analysis.ClockLine;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;
import org.ballastsim.simulator.internal.analysis.Spread;
import org.ballastsim.simulator.internal.schedule.RankSet;

/**
 * What one component of a coupled run does, and what holds it up.
 *
 * @param busy the seconds of its slowest rank in its own phases
 * @param waiting the mean seconds that its ranks wait, in the phases of any component
 * @param causes of that waiting
 * @param heldUpBy the same by the component that causes it, largest first; the rest is under {@link #NO_COMPONENT}
 */
public record ComponentTimes(
        Component component, double busy, double waiting, Causes causes, Map<String, Double> heldUpBy) {
    public static final String NO_COMPONENT = "other phases";

    /** In the order in which they first run. None unless the run is coupled. */
    static List<ComponentTimes> allIn(PreparedRun run, Analysis analysis) {
        List<ComponentCall> calls = run.calls();
        Map<RankSet, Causes> byRanks = new HashMap<>();
        return Stream.concat(calls.stream().map(ComponentCall::component), run.partitioned().components().stream())
                .distinct()
                .map(component -> {
                    Causes causes = byRanks.computeIfAbsent(component.ranks(), analysis::causesFor);
                    Map<String, List<PhaseTimer>> phases = analysis.phases().stream()
                            .collect(Collectors.groupingBy(
                                    phase -> owner(phase, calls)
                                            .map(Component::name)
                                            .orElse(NO_COMPONENT),
                                    LinkedHashMap::new,
                                    Collectors.toList()));
                    Map<String, Double> heldUpBy = new LinkedHashMap<>();
                    phases.entrySet().stream()
                            .map(own -> Map.entry(
                                    own.getKey(),
                                    own.getValue().stream()
                                            .mapToDouble(causes::total)
                                            .sum()))
                            .filter(cause -> cause.getValue() > 0)
                            .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                            .forEach(cause -> heldUpBy.put(cause.getKey(), cause.getValue()));
                    return new ComponentTimes(
                            component,
                            phases.containsKey(component.name())
                                    ? ClockLine.timeIn(phases.get(component.name()))
                                            .max()
                                    : 0,
                            Spread.of(component.ranks().select(analysis.split().waiting()))
                                    .mean(),
                            causes,
                            heldUpBy);
                })
                .toList();
    }

    /** The component whose work a phase is. */
    public static Optional<Component> owner(PhaseTimer phase, List<ComponentCall> calls) {
        return calls.stream()
                .filter(call -> call.covers(phase.path()))
                .map(ComponentCall::component)
                .findFirst();
    }
}
