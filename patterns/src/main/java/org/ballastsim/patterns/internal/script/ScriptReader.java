package org.ballastsim.patterns.internal.script;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.patterns.internal.phase.PhaseTypes;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.plugin.Registry;

/** Checks the shape of a list of phases, and gives each its path and type. */
final class ScriptReader {
    private final Registry<PhaseType> types;
    private final List<String> kinds;

    ScriptReader(Registry<PhaseType> types) {
        this.types = types;
        kinds = Stream.concat(types.names().stream(), Stream.of(PhaseTypes.REGION))
                .toList();
    }

    /** {@code prefix} is empty at the top, and else a region's path and a slash. */
    List<Phase> read(Setting list, String prefix, int depth) {
        if (depth > Limits.PHASE_DEPTH) {
            throw list.error("regions are nested deeper than the limit of " + Limits.PHASE_DEPTH);
        }
        Map<String, Phase> siblings = new LinkedHashMap<>();
        for (Setting item : list.items()) {
            Phase phase = phase(item, prefix, depth);
            Phase earlier = siblings.putIfAbsent(phase.path(), phase);
            if (earlier != null) {
                throw item.error("there is already a phase " + Wording.quote(phase.path()) + ", at "
                        + earlier.options().place() + "; rename one");
            }
        }
        return List.copyOf(siblings.values());
    }

    private Phase phase(Setting item, String prefix, int depth) {
        String kind = kind(item);
        Setting name = item.require(kind);
        if (!name.isText() || name.text().isBlank()) {
            throw name.error("a phase needs a name, as in \"" + kind + ": first\"; its other keys go beside that one");
        }
        if (name.text().contains("/")) {
            throw name.error("the name " + Wording.quote(name.text()) + " has a /, which is kept for paths; rename it");
        }
        String path = prefix + name.text();
        if (kind.equals(PhaseTypes.REGION)) {
            allow(item, kind, PhaseTypes.REGION_KEYS);
            item.getOr("sequential", "false").isTrue();
            return new Phase.Region(path, item, read(item.require("phases"), path + "/", depth + 1));
        }
        PhaseType type = types.get(kind, item.place());
        allow(item, kind, type.keys());
        var phase = new Phase.Single(path, item, type);
        return phase.communicates() && item.getOr("overlapped", "false").isTrue()
                ? phase.with(new Phase.Modifiers(1, true, false))
                : phase;
    }

    private String kind(Setting item) {
        if (!item.isMap() || item.entries().isEmpty()) {
            throw item.error("expected a phase, which starts with its type and name, as in \"- halo: velocity\"");
        }
        Set<String> keys = item.entries().keySet();
        List<String> found = keys.stream().filter(kinds::contains).toList();
        if (found.isEmpty()) {
            String likely = keys.stream()
                    .filter(key -> Wording.nearest(key, kinds).isPresent())
                    .findFirst()
                    .orElse(keys.iterator().next());
            throw item.require(likely).error(Wording.unknown("phase type", likely, kinds));
        }
        if (found.size() > 1) {
            throw item.require(found.get(1))
                    .error("one phase cannot be both " + found.get(0) + " and " + found.get(1)
                            + "; start each phase with \"- \"");
        }
        return found.get(0);
    }

    private static void allow(Setting item, String kind, List<String> keys) {
        item.allowOnly(Stream.of(List.of(kind), keys, List.of("repeat", "every", "at"))
                .flatMap(List::stream)
                .toList());
    }
}
