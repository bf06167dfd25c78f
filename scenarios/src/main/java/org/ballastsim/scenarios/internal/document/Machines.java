package org.ballastsim.scenarios.internal.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.Setting;

/** Machines that a scenario names: the presets, and files. */
public final class Machines {
    public static final List<String> PRESETS = List.of("archer2", "infiniband", "ethernet", "seaborg");

    private static final String PRESET = "preset";
    private static final String FILE = "file";

    private Machines() {}

    /** A bare name is short for {@code {preset: name}}, or if it looks like a path for {@code {file: name}}. */
    static Setting inFull(Setting machine) {
        if (!machine.isText() || machine.text().isEmpty()) {
            return machine;
        }
        boolean isFile = !PRESETS.contains(machine.text())
                && (machine.text().matches(".*[./].*")
                        || InputFile.namedBy(machine).exists());
        return Setting.ofMap(machine.place(), Map.of(isFile ? FILE : PRESET, machine));
    }

    /** Whether it stands on a preset or a file, and so not on any machine under it. */
    static boolean namesItsBase(Setting machine) {
        return inFull(machine).find(PRESET).isPresent()
                || inFull(machine).find(FILE).isPresent();
    }

    /** The preset or file that a machine names, with its own keys laid over that. */
    public static Setting resolve(Setting written) {
        Setting machine = inFull(written);
        Optional<Setting> preset = machine.find(PRESET);
        Optional<Setting> file = machine.find(FILE);
        if (preset.isPresent() && file.isPresent()) {
            throw machine.error("give only one of preset and file");
        }
        Optional<Setting> base =
                preset.map(name -> preset(name.oneOf("machine", PRESETS))).or(() -> file.map(Machines::load));
        return base.map(under -> Overlay.deep(yielding(under, machine), machine.without(PRESET, FILE)))
                .orElse(machine);
    }

    /** A link's value that the user overrides has to hold at all sizes, so the base's own by size are dropped. */
    private static Setting yielding(Setting base, Setting own) {
        Map<String, Setting> keys = new LinkedHashMap<>(base.entries());
        // A preset's cores may be a guess, which the user's own number of ranks overrules.
        keys.computeIfPresent(
                "cores_per_node",
                (key, cores) -> isPresets(cores) && own.find("ranks_per_node").isPresent() ? null : cores);
        for (String name : List.of("network", "node")) {
            String[] overridden = own.getOr(name, "").entries().keySet().toArray(String[]::new);
            keys.computeIfPresent(name, (key, link) -> {
                Map<String, Setting> values = new LinkedHashMap<>(link.entries());
                values.computeIfPresent(
                        "by_size",
                        (list, tiers) -> Setting.ofList(
                                tiers.place(),
                                tiers.items().stream()
                                        .map(tier -> tier.without(overridden))
                                        .toList()));
                return Setting.ofMap(link.place(), values);
            });
        }
        return Setting.ofMap(base.place(), keys);
    }

    /** Whether a value comes from a preset. */
    public static boolean isPresets(Setting value) {
        return PRESETS.stream()
                .anyMatch(name -> builtIn(name).source().equals(value.place().source()));
    }

    private static InputFile builtIn(String preset) {
        return InputFile.builtIn("machines/" + preset + ".yaml");
    }

    public static Setting preset(String name) {
        return Documents.load(builtIn(name));
    }

    /** The file holds a machine's keys, or is a scenario that has them. It may stand on a preset. */
    private static Setting load(Setting file) {
        Setting document = Documents.load(InputFile.namedBy(file));
        Setting machine = inFull(document.find("machine").orElse(document.without("extends")));
        if (machine.find(FILE).isPresent()) {
            throw machine.require(FILE).error("a machine file cannot name another; use extends");
        }
        return resolve(machine);
    }
}
