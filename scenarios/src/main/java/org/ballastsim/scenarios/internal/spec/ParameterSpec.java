package org.ballastsim.scenarios.internal.spec;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.ballastsim.simulator.internal.expression.Namespace;

/** The expression of each parameter, which is its start if it is fitted, and those that the variant sets itself. */
public record ParameterSpec(Map<String, Setting> values, Map<String, Setting> own) {
    static ParameterSpec read(Setting all, Setting own) {
        Map<String, Setting> values = new LinkedHashMap<>(all.entries());
        values.putAll(starts(all));
        values.forEach((name, value) -> Definitions.checkName(name, value.place()));
        return new ParameterSpec(Collections.unmodifiableMap(values), own.entries());
    }

    /** The start of each parameter that is written as {@code {fit: START}}. */
    static Map<String, Setting> starts(Setting parameters) {
        Map<String, Setting> starts = new LinkedHashMap<>(parameters.entries());
        starts.values().removeIf(value -> !value.isMap());
        starts.values().forEach(value -> value.allowOnly(List.of("fit", "within")));
        starts.replaceAll((name, value) -> value.require("fit"));
        return Collections.unmodifiableMap(starts);
    }

    ParameterSpec with(Map<String, String> others) {
        Map<String, Setting> changed = new LinkedHashMap<>(values);
        changed.replaceAll((name, value) -> others.containsKey(name) && !own.containsKey(name)
                ? Setting.ofText(value.place(), others.get(name))
                : value);
        return new ParameterSpec(Collections.unmodifiableMap(changed), own);
    }

    /** Evaluates the expressions that are needed before there are any cells. */
    public Scope scope(OptionalInt ranks) {
        return Namespace.ofParameters(values, ranks);
    }
}
