package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.patterns.internal.Script;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Registry;
import org.ballastsim.simulator.internal.Wording;

/** The list of changes, and their application to a script. */
public final class Changes {
    /** In the order in which they are best combined. */
    public static final List<Change> ALL = List.of(
            new Replace(),
            new Insert(),
            new Remove(),
            new SpeedUp(),
            new Balance(),
            new Scan(),
            new Mask(),
            new Aggregate(),
            new Group(),
            new Algorithm(),
            new Widen(),
            new Overlap());

    private static final List<String> NAMES = ALL.stream().map(Change::name).toList();

    private Changes() {}

    /** The kind of change that an entry of {@code changes} is, once its keys are checked. */
    public static Change kindOf(Setting entry) {
        if (!entry.isMap() || entry.entries().isEmpty()) {
            throw entry.error(
                    "expected a change, which starts with its kind and a path, as in \"- aggregate: levels\"");
        }
        Set<String> keys = entry.entries().keySet();
        String name = keys.stream().filter(NAMES::contains).findFirst().orElseThrow(() -> {
            String likely = keys.stream()
                    .filter(key -> Wording.nearest(key, NAMES).isPresent())
                    .findFirst()
                    .orElse(keys.iterator().next());
            return entry.require(likely).error(Wording.unknown("change", likely, NAMES));
        });
        Change change = ALL.get(NAMES.indexOf(name));
        entry.allowOnly(Stream.concat(Stream.of(name), change.keys().stream()).toList());
        return change;
    }

    /** Each change works on the script that those before it have left. */
    public static Script apply(List<Setting> entries, Script script, Scope scope, Registry<PhaseType> types) {
        Script result = script;
        for (Setting entry : entries) {
            Change change = kindOf(entry);
            result = new Script(change.apply(new Edit(change, entry, result, scope, types)));
        }
        return result;
    }
}
