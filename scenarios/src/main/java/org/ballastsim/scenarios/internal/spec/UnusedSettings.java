package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Warns of settings that are valid but can have no effect. They are usually mistakes, and would read as "no gain". */
final class UnusedSettings {
    private UnusedSettings() {}

    static void warn(Setting scenario, List<VariantSpec> variants, Consumer<String> warnings) {
        Set<String> used = Documents.words(scenario);
        for (VariantSpec variant : variants) {
            warnOfNames(variant.parameters().values(), scenario.getOr("parameters", ""), used, warnings);
            warnOfNames(
                    variant.written().all().getOr("fields", "").entries(),
                    scenario.getOr("fields", ""),
                    used,
                    warnings);
            if (!variant.layout().placement().orElse(PlacementSpec.IN_ORDER).equals(PlacementSpec.IN_ORDER)
                    && used.contains("two_level")) {
                warnings.accept(variant.written().all().require("placement").place()
                        + ": two_level takes consecutive ranks for a node, whatever the placement,"
                        + " so its time will be too long");
            }
            warnOfComponents(variant, scenario, warnings);
            variant.machine()
                    .unusedNodeLink()
                    .ifPresent(place -> warnings.accept(
                            place + ": this has no effect until ranks_per_node or cores_per_node is given"));
        }
        ModelPacks.partitioners()
                .forEach(model -> model.warnOfMismatches(
                        variants.stream()
                                .map(variant -> variant.layout().partitioner())
                                .filter(given -> given.type().name().equals(model.name()))
                                .map(PartitionerSpec::options)
                                .toList(),
                        warnings));
        if (variants.stream()
                .allMatch(variant -> variant.written().own().find("partitioner").isPresent())) {
            scenario.find("partitioner")
                    .ifPresent(unused ->
                            warnings.accept(unused.place() + ": this has no effect, since every variant has its own"));
        }
    }

    private static void warnOfComponents(VariantSpec variant, Setting scenario, Consumer<String> warnings) {
        List<String> named = variant.script().phases().stream()
                .flatMap(Phase::singles)
                .flatMap(phase ->
                        Stream.of("run", "component", "between").flatMap(key -> phase.options().find(key).stream()))
                .flatMap(names -> names.oneOrMore().stream())
                .filter(Setting::isText)
                .map(Setting::text)
                .toList();
        variant.workload().components().stream()
                .filter(component -> !named.contains(component.name()))
                .forEach(component -> warnings.accept(component.keys().place() + ": no phase names this component"
                        + Wording.nearest(component.name(), named)
                                .map(near -> "; did you mean " + near + "?")
                                .orElse("")));
        if (variant.isCoupled()
                && scenario.find("domain").isEmpty()
                && scenario.find("fields").isEmpty()) {
            Stream.of("partitioner", "threads")
                    .flatMap(key -> variant.written().all().find(key).stream())
                    .forEach(key -> warnings.accept(
                            key.place() + ": this has no effect on the components, which each have their own"));
        }
    }

    /** An unused name is reported if it is a variant's own, or looks like a misspelling of one that is used. */
    private static void warnOfNames(
            Map<String, Setting> defined, Setting shared, Set<String> used, Consumer<String> warnings) {
        List<String> inUse = defined.keySet().stream().filter(used::contains).toList();
        defined.forEach((name, value) -> {
            Optional<String> near = used.contains(name) ? Optional.empty() : Wording.nearest(name, inUse);
            if (near.isPresent() || !(used.contains(name) || shared.find(name).isPresent())) {
                warnings.accept(value.place() + ": nothing uses " + name
                        + near.map(other -> "; did you mean " + other + "?").orElse(""));
            }
        });
    }
}
