package org.ballastsim.scenarios.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.patterns.internal.Phase;
import org.ballastsim.patterns.internal.Script;
import org.ballastsim.patterns.internal.Stage;
import org.ballastsim.patterns.internal.change.Changes;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Registry;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** A script, some changes, and the script that they make of it. */
public record Rewrite(
        Script before,
        List<Setting> changes,
        Script after,
        Stage stage,
        Registry<PhaseType> types,
        Optional<Rebalancing> rebalancing) {
    static Rewrite none(Script script, Stage stage, Registry<PhaseType> types, Optional<Rebalancing> rebalancing) {
        return new Rewrite(script, List.of(), script, stage, types, rebalancing);
    }

    Rewrite then(List<Setting> more) {
        return new Rewrite(
                before,
                Stream.concat(changes.stream(), more.stream()).toList(),
                Changes.apply(more, after, stage.scope(), types),
                stage,
                types,
                rebalancing);
    }

    /** Starts afresh from the script as it now is. */
    Rewrite forTrials() {
        return none(after, stage.keeping(after), types, rebalancing);
    }

    Schedule schedule(int steps) {
        Schedule fixed = stage.schedule(after, steps);
        return rebalancing.map(moves -> moves.schedule(after, fixed)).orElse(fixed);
    }

    /** Whether any collective says which algorithm it uses. */
    public boolean namesAlgorithms() {
        return after.phases().stream()
                .flatMap(Phase::singles)
                .anyMatch(phase -> phase.options().find("algorithm").isPresent());
    }

    /** All of it as text, which holds on to no cells. */
    public Account account() {
        return new Account(
                changes.stream()
                        .map(change -> new Account.Entry(
                                change.toString(), Changes.kindOf(change).requires()))
                        .toList(),
                before.outlineBeyond(after, stage.scope()),
                after.outlineBeyond(before, stage.scope()),
                Map.of());
    }
}
