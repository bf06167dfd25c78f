package org.ballastsim.scenarios.internal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.Partitioners;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.patterns.internal.Cores;
import org.ballastsim.patterns.internal.PhaseTypes;
import org.ballastsim.patterns.internal.Script;
import org.ballastsim.patterns.internal.Stage;
import org.ballastsim.patterns.internal.change.Changes;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.graph.GraphData;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Heap;
import org.ballastsim.simulator.internal.Limits;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Registry;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.machine.Placement;
import org.jspecify.annotations.Nullable;

/** A scenario whose keys and names have been checked, and from which its variants are prepared one by one. */
public final class Plan {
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
                    Variant.KEYS.stream())
            .toList();

    /** A rank's clocks and totals, and its share of a partition and of one compute phase. */
    private static final int BYTES_A_RANK = 96;

    private final Setting scenario;
    private final Monitor monitor;
    private final Registry<Partitioner> partitioners = Partitioners.registry();
    private final Registry<PhaseType> phaseTypes = PhaseTypes.registry();
    private final DomainReader domains;
    private final Script script;
    private final List<Variant> variants;

    /** Makes the checks that need no files and no partition, so that a slip is found before anything has run. */
    public Plan(Setting scenario, @Nullable GraphData graph, Monitor monitor) {
        this(scenario, Optional.empty(), graph, monitor);
    }

    private Plan(Setting scenario, Optional<DomainReader> shared, @Nullable GraphData graph, Monitor monitor) {
        this.scenario = scenario;
        this.monitor = monitor;
        scenario.allowOnly(KEYS);
        Documents.checkVersion(scenario);
        domains = shared.orElseGet(() -> new DomainReader(
                graph == null && scenario.find("fields").isEmpty()
                        ? scenario.require("domain")
                        : scenario.getOr("domain", ""),
                graph));
        script = scenario.find("phases")
                .map(phases -> Script.read(phases, phaseTypes))
                .orElse(new Script(List.of()));
        variants = Variant.allOf(scenario);
        for (Variant variant : variants) {
            partitioner(variant.partitioner());
            variant.settings().find("machine").ifPresent(MachineReader::checkKeys);
            variant.changes().forEach(Changes::kindOf);
            checkNames(variant);
        }
        scenario.find("partitioner").map(Variant::inFull).ifPresent(this::partitioner);
        Slips.warn(scenario, variants, monitor);
    }

    private static void checkNames(Variant variant) {
        Map<String, Setting> parameters = variant.section("parameters");
        parameters.forEach((name, value) -> Definitions.checkName(name, value.place()));
        variant.section("fields").forEach((name, value) -> {
            Definitions.checkName(name, value.place());
            if (parameters.containsKey(name)) {
                throw value.error(name + " is both a field and a parameter; rename one");
            }
        });
    }

    Partitioner partitioner(Setting options) {
        Setting type = options.require("type");
        Partitioner partitioner = partitioners.get(type.text(), type.place());
        options.allowOnly(
                Stream.concat(Stream.of("type"), partitioner.keys().stream()).toList());
        return partitioner;
    }

    public String name() {
        return scenario.getOr("name", scenario.place().source().name()).text();
    }

    public String description() {
        return scenario.getOr("description", "").text().strip();
    }

    public List<Variant> variants() {
        return variants;
    }

    /** The variant of this name, or all. */
    public List<Variant> variants(Optional<String> only) {
        return only.map(name -> List.of(variant(name))).orElse(variants);
    }

    /** The variant of this name, or for null the first. */
    public Variant variant(@Nullable String name) {
        return variants.stream()
                .filter(variant -> name == null || variant.name().equals(name))
                .findFirst()
                .orElseThrow(() -> whole().error(Wording.unknown(
                        "variant",
                        String.valueOf(name),
                        variants.stream().map(Variant::name).toList())));
    }

    /** The files that the scenario is written in or names. */
    public Set<Path> inputs() {
        return Documents.files(scenario);
    }

    private Place whole() {
        return new Place(scenario.place().source(), 0, "");
    }

    /** Does some work so that any refusal names the scenario at least, and so that running out of memory is one. */
    public <T> T guarded(Supplier<T> work) {

        try {
            return work.get();
        } catch (BadInputException refusal) {
            throw refusal.namesPlace() ? refusal : whole().error(refusal.getMessage());
        } catch (OutOfMemoryError full) {
            throw whole().error(Heap.exhausted());
        }
    }

    /** The whole scenario, with all that it extends. */
    public Setting document() {
        return scenario;
    }

    /** Another scenario on the same cells, whose warnings go elsewhere. It shares the files that have been read. */
    public Plan with(Setting other, Monitor listener) {
        return new Plan(
                other,
                other.getOr("domain", "")
                                .toString()
                                .equals(scenario.getOr("domain", "").toString())
                        ? Optional.of(domains)
                        : Optional.empty(),
                null,
                listener);
    }

    /** Prepares a variant again and again, with other values for its parameters, on a partition that stays. */
    public Function<Map<String, String>, Setup> onPartition(Variant variant, Cut cut) {
        scenario.require("phases");
        Stage first = new Stage(cut.domain(), cut.partition(), cut.scope(), Cores.PLAIN).sharingGhosts();
        return values -> {
            Variant changed = variant.with(values);
            Scope scope = ((Namespace) cut.scope()).with(changed.section("parameters"));
            return staging(changed, scope, cut.span()).setup(first, cut.epochs());
        };
    }

    /** The phases, before any changes. There may be none. */
    public Script script() {
        return script;
    }

    /** Only partitions a variant. */
    public Cut cut(Variant variant) {
        return partitioned(variant, (domain, scope) -> {}, cut -> cut);
    }

    public Setup prepare(Variant variant) {
        scenario.require("phases");
        return partitioned(variant, (domain, scope) -> rehearse(variant, domain, scope), cut -> prepare(variant, cut));
    }

    /** On a partition that has been made already. */
    public Setup prepare(Variant variant, Cut cut) {
        scenario.require("phases");
        return staging(variant, cut.scope(), cut.span())
                .setup(new Stage(cut.domain(), cut.partition(), cut.scope(), Cores.PLAIN), cut.epochs());
    }

    /** The size of a variant's nodes. */
    public int ranksPerNode(Variant variant) {
        return new MachineReader(
                        variant.settings(), Namespace.ofParameters(variant.section("parameters"), OptionalInt.empty()))
                .ranksPerNode();
    }

    /** A time that the variant cannot beat, found without simulating it. */
    public double leastTime(Variant variant, Cut cut) {
        return staging(variant, cut.scope(), cut.span()).leastTime(cut.domain(), cut.partition());
    }

    Staging staging(Variant variant, Scope scope, Span span) {
        return new Staging(variant, scope, span, script, phaseTypes);
    }

    /** The warnings come after {@code use}, which decides which fields matter. */
    private <T> T partitioned(Variant variant, BiConsumer<Domain, Scope> beforeWeighing, Function<Cut, T> use) {
        Setting settings = variant.settings();
        Scope parameters = Namespace.ofParameters(variant.section("parameters"), OptionalInt.empty());
        OptionalInt ranks = settings.find("ranks").stream()
                .mapToInt(count -> Limits.ranks(parameters.whole(count, 1), count.place()))
                .findFirst();
        requireRoom(ranks.orElse(0));
        Cells cells =
                domains.read(variant, Namespace.ofParameters(variant.section("parameters"), ranks), monitor::warning);
        Namespace early = cells.scope(ranks);
        Domain domain = domains.domain(cells.topology(), early);
        Span span = span(settings, early);
        cells.series().values().forEach(series -> series.check(span.steps()));

        Runnable rehearsal = () -> beforeWeighing.accept(domain, early);
        var context = new Request.Context(this, cells, domain, early, ranks, span, monitor);
        var request = new Request(context, variant, 0, variant.rebalance().isPresent() ? 1 : span.steps(), rehearsal);
        Partition partition = request.run();
        requireRoom(partition.ranks());
        Namespace scope = cells.scope(OptionalInt.of(partition.ranks()));
        scope.checkAll();
        Optional<Epochs> epochs = variant.rebalance()
                .map(options -> new Epochs(
                        options,
                        scope,
                        span.steps(),
                        partition,
                        (from, to) -> new Request(context.quiet(), variant, from, to, () -> {}).run(),
                        (ran, step) -> ran.sumByRank(
                                script.cost(ran.patchCells(), step, step + 1, ran.ranks(), scope, done -> {})),
                        done -> monitor.progress("rebalancing " + Wording.quote(variant.name()), done)));
        T result = use.apply(new Cut(request, partition, scope, span, epochs));
        cells.warnOfGaps(domain, name -> early.uses(name) || scope.uses(name), monitor::warning);
        Optional<Setting> threads = settings.find("threads").filter(count -> scope.count(count, 1) > 1);
        if (threads.isPresent()
                && IntStream.range(0, partition.ranks())
                        .allMatch(rank -> partition.rankPatches().size(rank) <= 1)) {
            monitor.warning(threads.get().place()
                    + ": threads share out patches, but no rank has more than one; partition by block");
        }
        return result;
    }

    /** Weighing cells can take long, so slips in the phases and the machine are first sought with no cell owned. */
    private void rehearse(Variant variant, Domain domain, Scope scope) {
        int[] unowned = new int[domain.cells()];
        Arrays.fill(unowned, Partition.UNOWNED);
        var empty = new Stage(domain, Partition.byCell(1, unowned), scope, Cores.PLAIN);
        new MachineReader(variant.settings(), scope)
                .read(
                        Rewrite.none(script, empty, phaseTypes, Optional.empty())
                                .then(variant.changes())
                                .schedule(1),
                        Placement.inOrder(1));
    }

    private static void requireRoom(int ranks) {
        Heap.require((double) BYTES_A_RANK * ranks, () -> "simulating " + Wording.count(ranks, "rank"));
    }

    private static Span span(Setting settings, Scope scope) {
        int steps = scope.count(settings.getOr("steps", "1"), 1);
        Optional<Setting> length = settings.find("step_length");
        OptionalDouble seconds = length.stream()
                .mapToDouble(time -> scope.amount(time, Quantity.TIME))
                .findFirst();
        if (seconds.orElse(1) == 0) {
            throw length.orElseThrow().error("a step cannot have no length; give the model's time step, as in 1h");
        }
        return new Span(steps, seconds);
    }
}
