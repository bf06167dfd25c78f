package org.ballastsim.patterns.internal.change;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** Soviani and Singh's replacement for the global field that an ocean model made just to take running sums. */
final class Scan extends Change {
    Scan() {
        super(
                "scan",
                "a global field becomes a scan along the rows (x) or columns (y) of the grid",
                "the field may be used only for running sums along those lines; the order of addition changes, and"
                        + " checksums with it",
                "along");
    }

    @Override
    Optional<String> objection(PhaseSite site, Scope scope) {
        return unless(site.is(Phase.Single::isGlobalField), "is not a global field");
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        Setting along = edit.options().require("along");
        return edit.adjust(Phase.Single::isGlobalField, field -> {
            Setting old = field.options();
            double bytes = field.bytes(edit.scope()) * edit.scope().amount(old.getOr("fields", "1"), Quantity.NUMBER);
            Map<String, Setting> keys =
                    new LinkedHashMap<>(old.without(field.type().name(), "fields", "algorithm")
                            .with("bytes", ScriptEdit.text(bytes))
                            .entries());
            keys.put("along", along);
            return new Phase.Single(field.path(), Setting.ofMap(old.place(), keys), edit.type(name()));
        });
    }
}
