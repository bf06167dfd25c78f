package org.ballastsim.scenarios.internal.spec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.Keys;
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
import org.ballastsim.scenarios.internal.document.OptionalSection;
import org.ballastsim.scenarios.internal.document.Overlay;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.plugin.Registry;
import org.jspecify.annotations.Nullable;

/** Reads the variants of one scenario. What they share, such as the domain and the phases, is read once. */
public final class VariantReader {

    private static final String VARIANT_KEYS =
            "ranks steps step_length threads partitioner placement rebalance changes machine parameters"
                    + " fields measured components";

    private static final List<String> KEYS =
            Wording.words("version name description extends domain phases variants timers search not_determined fitted "
                    + VARIANT_KEYS);

    private final Registry<Partitioner> partitioners = Partitioners.registry(ModelPacks.partitioners());
    private final Registry<PhaseType> phaseTypes = PhaseTypes.registry();
    private final Setting document;
    private final Optional<GraphData> graph;
    private final DomainSpec domain;
    private final Optional<Script> script;
    private final Consumer<String> warnings;
    private final Map<String, ScenarioSpec> ofComponents = new ConcurrentHashMap<>();

    VariantReader(Setting document, Optional<GraphData> graph, Consumer<String> warnings) {
        this.warnings = warnings;
        this.document = document;
        this.graph = graph;
        document.allowOnly(KEYS);
        Documents.checkVersion(document);
        boolean needsDomain = graph.isEmpty() && document.find("fields").isEmpty();
        // With no cells of its own, a coupled run has one for each rank.
        Setting cells =
                isCoupled(document) && needsDomain && document.find("domain").isEmpty()
                        ? Keys.of(document.place(), Map.of("grid", "ranks"))
                        : needsDomain ? document.require("domain") : document.getOr("domain", "");
        domain = DomainSpec.read(cells, graph);
        script = document.find("phases").map(phases -> Script.read(phases, phaseTypes));
    }

    private static boolean isCoupled(Setting document) {
        return Stream.concat(Stream.of(document), document.getOr("variants", "").entries().values().stream())
                .anyMatch(keys -> keys.find("components").isPresent());
    }

    private ScenarioSpec ofComponent(InputFile file) {
        return ofComponents.computeIfAbsent(file.identity(), any -> {
            Setting own = Documents.load(file);
            if (isCoupled(own)) {
                throw own.error("the scenario of a component cannot have components itself");
            }
            return ScenarioSpec.read(own, Optional.empty(), warnings);
        });
    }

    Optional<GraphData> graph() {
        return graph;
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
        Map<String, Setting> named =
                new LinkedHashMap<>(document.getOr("variants", "").entries());
        if (named.isEmpty()) {
            named.put("default", Setting.ofMap(document.place(), Map.of()));
        }
        named.values().forEach(own -> own.allowOnly(Wording.words(VARIANT_KEYS)));
        List<VariantSpec> variants = new ArrayList<>();
        named.forEach((name, own) -> variants.add(read(name, own, Overlay.of(document, own), null)));
        // The scenario's own partitioner is checked even if every variant overrides it.
        document.find("partitioner").ifPresent(this::partitioner);
        return List.copyOf(variants);
    }

    /**
     * Derives a search's candidate by setting the keys that are varied. It has no ranks unless they are among those.
     */
    public VariantSpec vary(VariantSpec base, List<Assignment> assignments) {
        Setting before = base.written().all().without("variants", "search", "measured", "extends", "ranks");
        Setting partitioner = base.layout().partitioner().options();
        Setting all = Assignment.applyAll(assignments, before.with("partitioner", partitioner), warning -> {});
        all.allowOnly(KEYS);
        MachineSpec machine = all.find("machine").equals(before.find("machine")) ? base.machine() : null;
        return read(base.name(), Setting.ofMap(all.place(), Map.of()), all, machine);
    }

    /** {@code known} is the machine in {@code all}, if that has been read before. */
    private VariantSpec read(String name, Setting own, Setting all, @Nullable MachineSpec known) {
        List<ComponentSpec> components = all.getOr("components", "").entries().entrySet().stream()
                .map(entry -> ComponentSpec.read(entry.getKey(), entry.getValue(), this::ofComponent))
                .toList();
        var layout = new LayoutSpec(
                all.find("ranks"),
                own.find("partitioner").isPresent() && own.find("ranks").isEmpty(),
                all.getOr("threads", "1"),
                partitioner(all.find("partitioner")
                        .or(() -> Optional.of(all.getOr("partitioner", "cartesian"))
                                .filter(any -> !components.isEmpty()))
                        .orElseThrow(() -> own.error("there is no partitioner; add one, as in partitioner: hilbert"))),
                all.find("placement").map(PlacementSpec::read),
                OptionalSection.read(
                        all.find("rebalance").filter(given -> !given.toString().equals(RebalanceSpec.NEVER)),
                        RebalanceSpec::read));
        MachineSpec machine = known != null ? known : new MachineSpec(all.getOr("machine", ""));
        Setting listed = all.getOr("changes", "");
        List<ChangeSpec> changes = listed.isText() && listed.text().isEmpty()
                ? List.of()
                : listed.oneOrMore().stream().map(Changes::read).toList();
        ParameterSpec parameters = ParameterSpec.read(all.getOr("parameters", ""), own.getOr("parameters", ""));
        Predicate<String> shared = key -> all.find(key).equals(document.find(key));
        var workload = new VariantSpec.Workload(
                shared.test("domain") ? domain : DomainSpec.read(all.require("domain"), Optional.empty()),
                FieldsSpec.read(all.getOr("fields", ""), parameters),
                shared.test("phases") ? script : Optional.of(Script.read(all.require("phases"), phaseTypes)),
                all.getOr("steps", "1"),
                all.find("step_length"),
                components);
        var measured = OptionalSection.read(
                all.find("measured").filter(given -> !given.toString().equals(MeasuredSpec.NONE)), MeasuredSpec::read);
        var written = new VariantSpec.Written(own, all);
        return new VariantSpec(name, workload, parameters, layout, machine, changes, measured, written);
    }
}
