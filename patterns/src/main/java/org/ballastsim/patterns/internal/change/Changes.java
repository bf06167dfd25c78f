package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.plugin.Registry;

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

    /** Finds the kind of an entry of {@code changes}, and checks its keys. */
    public static ChangeSpec read(Setting entry) {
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
        return new ChangeSpec(change, entry);
    }

    /** Each change works on the script that those before it have left. */
    public static Script apply(List<ChangeSpec> changes, Script script, Scope scope, Registry<PhaseType> types) {
        Script result = script;
        for (ChangeSpec change : changes) {
            result = new Script(
                    change.kind().apply(new ScriptEdit(change.kind(), change.options(), result, scope, types)));
        }
        return result;
    }
}
