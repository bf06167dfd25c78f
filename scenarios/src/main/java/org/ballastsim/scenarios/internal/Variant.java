package org.ballastsim.scenarios.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    /** The value of {@code rebalance} that turns it off. */
    public static final String NEVER = "never";

    static final List<String> KEYS = List.of(
            "ranks",
            "steps",
            "step_length",
            "threads",
            "partitioner",
            "placement",
            "rebalance",
            "changes",
            "machine",
            "parameters",
            "fields",
            "measured");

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

    /** A parameter that is to be fitted has its start for a value. */
    public Map<String, Setting> section(String key) {
        Map<String, Setting> entries =
                new LinkedHashMap<>(settings.getOr(key, "").entries());
        entries.replaceAll((name, value) -> {
            if (!key.equals("parameters") || !value.isMap()) {
                return value;
            }
            value.allowOnly(List.of("fit"));
            return value.require("fit");
        });
        return entries;
    }

    /** With other values for the scenario's parameters. Those that the variant sets itself stay. */
    public Variant with(Map<String, String> values) {
        Setting parameters = settings.getOr("parameters", "");
        for (Map.Entry<String, String> value : values.entrySet()) {
            parameters = own.getOr("parameters", "").find(value.getKey()).isPresent()
                    ? parameters
                    : parameters.with(value.getKey(), value.getValue());
        }
        return new Variant(name, own, settings.with("parameters", parameters));
    }

    /** On another number of ranks, and so without what ties it to one. */
    public Variant onRanks(int ranks) {
        return new Variant(
                name,
                own.with("ranks", "" + ranks),
                settings.with("ranks", "" + ranks)
                        .with("partitioner", partitioner().without("layout", "max_blocks")));
    }

    /** Under another name, and with one key set. */
    public Variant with(String newName, String key, Setting value) {
        return new Variant(newName, own.with(key, value), settings.with(key, value));
    }

    Setting placement() {
        return settings.getOr("placement", "smp");
    }

    /** Its rebalancing, unless that is {@code never}. */
    public Optional<Setting> rebalance() {
        return settings.find("rebalance")
                .filter(given -> !given.isText() || !given.text().equals(NEVER));
    }

    /** The partitioner's keys. A bare name is short for {@code {type: name}}. */
    public Setting partitioner() {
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
