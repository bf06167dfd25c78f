package org.ballastsim.scenarios.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ballastsim.scenarios.internal.document.Overlay;
import org.ballastsim.simulator.input.Setting;

/**
 * One way of running a scenario.
 *
 * @param name its name
 * @param own the keys that it sets itself
 * @param settings the scenario with those keys applied
 */
public record Variant(String name, Setting own, Setting settings) {
    static final List<String> KEYS = List.of(
            "ranks", "steps", "step_length", "threads", "partitioner", "changes", "machine", "parameters", "fields");

    static List<Variant> allOf(Setting scenario) {
        Map<String, Setting> named = scenario.getOr("variants", "").entries();
        if (named.isEmpty()) {
            return List.of(new Variant("default", Setting.ofMap(scenario.place(), Map.of()), scenario));
        }
        List<Variant> variants = new ArrayList<>();
        named.forEach((name, own) -> {
            own.allowOnly(KEYS);
            variants.add(new Variant(name, own, Overlay.of(scenario, own)));
        });
        return variants;
    }

    public List<Setting> changes() {
        return settings.find("changes")
                .filter(list -> !list.isText() || !list.text().isEmpty())
                .map(Setting::oneOrMore)
                .orElse(List.of());
    }

    public Map<String, Setting> section(String key) {
        return settings.getOr(key, "").entries();
    }

    /** The partitioner's keys. A bare name is short for {@code {type: name}}. */
    Setting partitioner() {
        return inFull(settings.find("partitioner")
                .orElseThrow(() -> own.error("there is no partitioner; add one, as in partitioner: hilbert")));
    }

    static Setting inFull(Setting written) {
        return written.isText() ? Setting.ofMap(written.place(), Map.of("type", written)) : written;
    }

    /** Whether the variant has a partitioner of its own but only the scenario's number of ranks. */
    boolean inheritsOnlyRanks() {
        return own.find("partitioner").isPresent() && own.find("ranks").isEmpty();
    }
}
