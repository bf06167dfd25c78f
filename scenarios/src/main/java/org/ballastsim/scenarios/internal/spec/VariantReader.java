package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.registry.Partitioners;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.patterns.internal.change.ChangeSpec;
import org.ballastsim.patterns.internal.change.Changes;
import org.ballastsim.patterns.internal.phase.PhaseTypes;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.scenarios.internal.document.Assignment;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.document.Overlay;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.plugin.Registry;

/** Reads the variants of one scenario. What they share, such as the domain and the phases, is read once. */
public final class VariantReader {
    private static final List<String> VARIANT_KEYS = List.of(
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
    private static final List<String> KEYS = Stream.concat(
                    Stream.of(
                            "version",
                            "name",
                            "description",
                            "extends",
                            "domain",
                            "phases",
                            "variants",
                            "timers",
                            "search"),
                    VARIANT_KEYS.stream())
            .toList();

    private final Registry<Partitioner> partitioners = Partitioners.registry(ModelPacks.partitioners());
    private final Registry<PhaseType> phaseTypes = PhaseTypes.registry();
    private final Setting document;
    private final DomainSpec domain;
    private final Optional<Script> script;

    VariantReader(Setting document, Optional<GraphData> graph) {
        this.document = document;
        document.allowOnly(KEYS);
        Documents.checkVersion(document);
        domain = DomainSpec.read(
                graph.isEmpty() && document.find("fields").isEmpty()
                        ? document.require("domain")
                        : document.getOr("domain", ""),
                graph);
        script = document.find("phases").map(phases -> Script.read(phases, phaseTypes));
    }

    public Registry<PhaseType> phaseTypes() {
        return phaseTypes;
    }

    /** Reads a partitioner's name, or its keys. */
    public PartitionerSpec partitioner(Setting written) {
        return PartitionerSpec.read(written, partitioners);
    }

    /** A scenario that lists no variants has one, which is named default. */
    List<VariantSpec> variants() {
        Map<String, Setting> named = document.getOr("variants", "").entries();
        named.values().forEach(own -> own.allowOnly(VARIANT_KEYS));
        List<VariantSpec> variants = (named.isEmpty()
                        ? Map.of("default", Setting.ofMap(document.place(), Map.of()))
                        : named)
                .entrySet().stream()
                        .map(own -> read(
                                own.getKey(), own.getValue(), Overlay.of(document, own.getValue()), Optional.empty()))
                        .toList();
        // The scenario's own partitioner is checked even if every variant overrides it.
        document.find("partitioner").ifPresent(this::partitioner);
        return variants;
    }

    /**
     * Derives a candidate of a search by setting the keys that the user varies. It has no ranks unless those are among
     * them.
     */
    public VariantSpec vary(VariantSpec base, List<Assignment> assignments) {
        Setting all = Assignment.applyAll(
                assignments,
                base.written()
                        .all()
                        .without("variants", "search", "measured", "extends", "ranks")
                        .with("partitioner", base.layout().partitioner().options()),
                warning -> {});
        all.allowOnly(KEYS);
        return read(
                base.name(),
                Setting.ofMap(all.place(), Map.of()),
                all,
                Optional.of(base)
                        .filter(like -> like.written().all().find("machine").equals(all.find("machine")))
                        .map(VariantSpec::machine));
    }

    /** {@code known} is the machine in {@code all}, if that has been read before. */
    private VariantSpec read(String name, Setting own, Setting all, Optional<MachineSpec> known) {
        var layout = new LayoutSpec(
                all.find("ranks"),
                own.find("partitioner").isPresent() && own.find("ranks").isEmpty(),
                all.getOr("threads", "1"),
                partitioner(all.find("partitioner")
                        .orElseThrow(() -> own.error("there is no partitioner; add one, as in partitioner: hilbert"))),
                all.find("placement").map(PlacementSpec::read),
                OptionalSection.read(
                        all.find("rebalance").filter(given -> !given.toString().equals(RebalanceSpec.NEVER)),
                        RebalanceSpec::read));
        MachineSpec machine = known.orElseGet(() -> new MachineSpec(all.getOr("machine", "")));
        List<ChangeSpec> changes = all
                .find("changes")
                .filter(list -> !list.isText() || !list.text().isEmpty())
                .stream()
                .flatMap(list -> list.oneOrMore().stream())
                .map(Changes::read)
                .toList();
        ParameterSpec parameters = ParameterSpec.read(all.getOr("parameters", ""), own.getOr("parameters", ""));
        Predicate<String> shared = key -> all.find(key).equals(document.find(key));
        var workload = new VariantSpec.Workload(
                shared.test("domain") ? domain : DomainSpec.read(all.require("domain"), Optional.empty()),
                FieldsSpec.read(all.getOr("fields", ""), parameters),
                shared.test("phases") ? script : Optional.of(Script.read(all.require("phases"), phaseTypes)),
                all.getOr("steps", "1"),
                all.find("step_length"));
        return new VariantSpec(
                name,
                workload,
                parameters,
                layout,
                machine,
                changes,
                OptionalSection.read(all.find("measured"), MeasuredSpec::read),
                new VariantSpec.Written(own, all));
    }
}
