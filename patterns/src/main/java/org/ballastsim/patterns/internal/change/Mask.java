package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** Leaves out of a halo the cells that nobody reads. */
final class Mask extends Change {
    Mask() {
        super(
                "mask",
                "a halo sends only the cells where a condition holds",
                "the cells left out must not change or not be read, and both sides must know the mask; keeping it up to"
                        + " date is not priced",
                "where");
    }

    @Override
    Optional<String> objection(PhaseSite site, Scope scope) {
        return unless(site.is(phase -> phase.members().allMatch(Phase.Single::isHalo)), "is not a halo");
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        Setting where = edit.options().require("where");
        // So that a mistake is reported where it was written.
        edit.scope().formula(where, Quantity.NUMBER);
        UnaryOperator<String> narrowed = old -> "(" + old + ") and (" + where.text() + ")";
        Function<Setting, Setting> masked = keys -> keys.with(
                "where", keys.find("where").map(Setting::text).map(narrowed).orElse(where.text()));
        return edit.adjust(Phase.Single::isHalo, phase -> phase.mapMembers(halo -> masked.apply(halo.options())));
    }
}
