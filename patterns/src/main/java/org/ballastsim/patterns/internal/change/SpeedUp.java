package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** Prices an optimisation of the compute. */
final class SpeedUp extends Change {
    SpeedUp() {
        super(
                "speed_up",
                "a compute phase, or all those in a region, runs so many times as fast",
                "the gain has to hold for every cell and rank, and for the costs per patch and per rank too",
                "by");
    }

    @Override
    Optional<String> objection(PhaseSite site, Scope scope) {
        return unless(site.phase().singles().anyMatch(Phase.Single::computes), "has no compute");
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        double by = edit.scope().amount(edit.options().require("by"), Quantity.NUMBER);
        if (by == 0 || edit.options().require("by").text().strip().endsWith("%")) {
            throw edit.options()
                    .require("by")
                    .error("this is a factor of more than 0; 2 is twice as fast, and 1.2 is 20% faster");
        }
        return edit.adjust(Phase.Single::computes, phase -> {
            Setting faster = phase.options();
            for (String key : List.of("cost", "per_patch", "per_rank")) {
                Optional<Setting> cost = faster.find(key);
                faster = cost.isPresent()
                        ? faster.with(key, "(" + cost.get().text() + ") / " + ScriptEdit.text(by))
                        : faster;
            }
            return phase.withOptions(faster);
        });
    }
}
