package org.ballastsim.scenarios.internal.document;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ballastsim.simulator.input.Setting;

/** Lays a variant over its scenario, or a scenario over the one that it extends. */
public final class Overlay {
    private Overlay() {}

    /** {@code machine}, {@code parameters}, {@code fields} and {@code components} merge; every other key replaces. */
    public static Setting of(Setting base, Setting top) {
        return merge(base, top, (key, under, over) -> switch (key) {
            case "machine" -> Machines.namesItsBase(over) ? over : deep(Machines.inFull(under), over);
            case "parameters", "fields" -> merge(under, over, (name, old, given) -> definition(old, given));
            case "components" -> merge(under, over, (name, old, given) -> component(old, given));
            default -> over;
        });
    }

    /** Merges maps at every level. */
    public static Setting deep(Setting base, Setting top) {
        return merge(base, top, (key, under, over) -> under.isMap() && over.isMap() ? deep(under, over) : over);
    }

    /** A field that names another file starts afresh, since the old file's type and record would not fit it. */
    private static Setting definition(Setting old, Setting given) {
        return old.isMap() && given.isMap() && given.find("file").isEmpty() ? deep(old, given) : given;
    }

    /** A law takes the place of a scenario, and a scenario that of a law or of another scenario. */
    private static Setting component(Setting old, Setting given) {
        boolean otherWork =
                given.find("scenario").isPresent() || given.find("time_per_day").isPresent();
        return deep(otherWork ? old.without("time_per_day", "scenario", "variant", "parameters") : old, given);
    }

    private interface Rule {
        Setting combine(String key, Setting under, Setting over);
    }

    private static Setting merge(Setting base, Setting top, Rule rule) {
        Map<String, Setting> entries = new LinkedHashMap<>(base.entries());
        top.entries()
                .forEach((key, value) -> entries.merge(key, value, (under, over) -> rule.combine(key, under, over)));
        return Setting.ofMap(base.place(), entries);
    }
}
