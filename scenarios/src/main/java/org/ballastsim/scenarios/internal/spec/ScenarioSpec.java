package org.ballastsim.scenarios.internal.spec;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.document.OptionalSection;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/**
 * A scenario that has been read and checked, as far as that needs no data file and no partition.
 *
 * @param fitted the start of each parameter that is to be fitted
 * @param document all of it as it was written, for the search's keys and for writing it out again
 * @param reader reads the keys that a search varies
 */
public record ScenarioSpec(
        String name,
        String description,
        List<VariantSpec> variants,
        OptionalSection<Map<String, Setting>> fitted,
        OptionalSection<List<TimerSpec>> timers,
        Setting document,
        VariantReader reader) {
    /** {@code graph} takes the place of any domain that the document names. */
    public static ScenarioSpec read(Setting document, Optional<GraphData> graph, Consumer<String> warnings) {
        var reader = new VariantReader(document, graph, warnings);
        List<VariantSpec> variants = reader.variants();
        UnusedSettings.warn(document, variants, warnings);
        DoubtfulGains.warn(document, variants, warnings);
        return new ScenarioSpec(
                document.getOr("name", document.place().source().name()).text(),
                document.getOr("description", "").text().strip(),
                variants,
                OptionalSection.read(document.find("parameters"), ParameterSpec::starts),
                OptionalSection.read(document.find("timers"), TimerSpec::readAll),
                document,
                reader);
    }

    /** Reads another document on the same graph, with no warnings. */
    public ScenarioSpec derive(Setting other) {
        return read(other, reader.graph(), warning -> {});
    }

    /** The variant of this name, or all of them. */
    public List<VariantSpec> variants(Optional<String> only) {
        return only.map(one -> List.of(variant(one))).orElse(variants);
    }

    /** The variant of this name, or for null the first. */
    public VariantSpec variant(@Nullable String wanted) {
        return variants.stream()
                .filter(variant -> wanted == null || variant.name().equals(wanted))
                .findFirst()
                .orElseThrow(() -> error(Wording.unknown(
                        "variant",
                        String.valueOf(wanted),
                        variants.stream().map(VariantSpec::name).toList())));
    }

    /** The files that the scenario is written in or names. */
    public Set<Path> inputs() {
        Set<Path> files = new HashSet<>(Documents.files(document));
        variants.stream()
                .flatMap(variant -> variant.workload().components().stream())
                .flatMap(component -> component.own().stream())
                .forEach(own -> files.addAll(own.scenario().inputs()));
        return files;
    }

    /** A refusal that names the scenario's file. */
    public BadInputException error(String problem) {
        return new BadInputException(new Place(document.place().source(), 0, ""), problem);
    }
}
