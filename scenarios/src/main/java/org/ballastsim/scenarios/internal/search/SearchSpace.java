package org.ballastsim.scenarios.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.internal.tiling.GridShapes;
import org.ballastsim.scenarios.internal.document.Assignment;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.spec.LayoutSpec;
import org.ballastsim.scenarios.internal.spec.PartitionerSpec;
import org.ballastsim.scenarios.internal.spec.VariantReader;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/** The candidates of a search: every combination of the values of some keys. */
final class SearchSpace {
    private static final String AUTO = "auto";
    private static final String PARTITIONER = "partitioner.";
    static final String RANKS_PER_NODE = "machine.ranks_per_node";
    private static final int MOST = 1_000_000;

    /** Beyond so many nodes, not every number of them is tried. */
    private static final int NODE_COUNTS = 12;

    private final VariantReader reader;
    private final Setting search;
    private final PartitionedVariant today;
    private final Budget budget;
    private final VariantSpec base;
    private final Map<String, Setting> vary = new LinkedHashMap<>();
    private final List<Map<String, String>> candidates = new ArrayList<>();

    SearchSpace(VariantReader reader, Setting search, PartitionedVariant today, Budget budget) {
        this.reader = reader;
        this.search = search;
        this.today = today;
        this.budget = budget;
        SearchOptions options = budget.options();
        Map<String, Setting> given =
                new LinkedHashMap<>(search.getOr("vary", "").entries());
        PartitionerSpec partitioner = today.variant().layout().partitioner().without("max_blocks");
        SearchRules rules = ModelPacks.searchRules(partitioner.type());
        boolean usual = given.isEmpty();
        if (usual && rules.usualKeys().isEmpty() && options.nodes().isEmpty()) {
            throw search.error("say what to vary, as in --vary 'partitioner=[hilbert, bisection]', or give --nodes");
        } else if (usual) {
            rules.usualKeys().forEach(key -> given.put(PARTITIONER + key, Setting.ofText(search.place(), AUTO)));
        }
        if (given.containsKey(PARTITIONER + "layout")) {
            partitioner = new PartitionerSpec(partitioner.type(), rules.forAnyLayout(partitioner.options(), usual));
        }
        if (options.goal() == SearchOptions.Goal.NODE_HOURS
                || (usual && options.nodes().isPresent())) {
            given.putIfAbsent("ranks", Setting.ofText(search.place(), AUTO));
        }
        base = today.variant().with(today.variant().layout().with(partitioner));
        // What auto gives for a key depends on the keys before it.
        given.keySet().stream()
                .sorted(Comparator.comparingInt(key -> key.equals("ranks")
                        ? 1
                        : allRules().anyMatch(model -> model.dependsOnOthers(key.replace(PARTITIONER, "")))
                                ? 3
                                : isAuto(given.get(key)) ? 2 : 0))
                .forEach(key -> vary.put(key, given.get(key)));
        extend(new LinkedHashMap<>(), List.copyOf(vary.keySet()));
        if (candidates.isEmpty()) {
            throw new BadInputException("no block size or layout on this grid comes near the budget;"
                    + " give a smaller one, or --goal node_hours");
        }
    }

    /** The partitioner may be among what is varied, so a key may be any model's. */
    private static Stream<SearchRules> allRules() {
        return ModelPacks.ALL.stream().map(ModelPack::searchRules);
    }

    private static boolean isAuto(@Nullable Setting values) {
        return values != null && values.isText() && values.text().equals(AUTO);
    }

    /** What a variant has for the keys that are varied, where it names them. */
    Map<String, String> valuesOf(PartitionedVariant run) {
        Setting written = run.variant().written().all();
        Map<String, String> values = new LinkedHashMap<>();
        for (String key : vary.keySet()) {
            Optional<Setting> value = Optional.of(
                    key.startsWith(PARTITIONER)
                            ? written.with("partitioner", run.request().options())
                            : written);
            for (String name : key.split("\\.", -1)) {
                value = value.filter(Setting::isMap).flatMap(map -> map.find(name));
            }
            value.ifPresent(given -> values.put(key, given.toString()));
        }
        return values;
    }

    List<Map<String, String>> candidates() {
        return candidates;
    }

    private void extend(Map<String, String> chosen, List<String> keys) {
        if (keys.isEmpty()) {
            if (candidates.size() == MOST) {
                throw search.error("there are more than " + Wording.number(MOST) + " candidates; vary less");
            }
            candidates.add(new LinkedHashMap<>(chosen));
            return;
        }
        Setting values = Objects.requireNonNull(vary.get(keys.get(0)));
        for (Object value : isAuto(values) ? automatic(keys.get(0), values, soFar(chosen)) : values.oneOrMore()) {
            chosen.put(keys.get(0), value.toString());
            extend(chosen, keys.subList(1, keys.size()));
        }
        chosen.remove(keys.get(0));
    }

    /** More threads leave room for fewer ranks on a node, unless that number is varied too. */
    private VariantSpec varied(Map<String, String> values) {
        List<Assignment> assignments = new ArrayList<>();
        values.forEach((key, value) -> assignments.add(new Assignment(key, value)));
        VariantSpec variant = reader.vary(base, assignments);
        OptionalInt size = budget.refitted(variant);
        if (size.isEmpty() || values.containsKey(RANKS_PER_NODE)) {
            return variant;
        }
        assignments.add(new Assignment(RANKS_PER_NODE, "" + size.getAsInt()));
        return reader.vary(base, assignments);
    }

    /**
     * Values that do not go together are passed over here. Their candidates are refused, and counted, when they are
     * tried.
     */
    private VariantSpec soFar(Map<String, String> values) {
        try {
            return varied(values);
        } catch (BadInputException illegal) {
            return varied(Map.of());
        }
    }

    private List<?> automatic(String key, Setting blamed, VariantSpec variant) {
        PartitionerSpec partitioner = variant.layout().partitioner();
        int size = variant.ranksPerNode();
        int ranks = variant.layout()
                .ranks()
                .map(count -> today.scope().count(count, 1))
                .orElse(budget.room(variant));
        boolean flat = today.domain().topology() instanceof Grid grid && grid.dimensions() == 2;
        if (key.equals("ranks")) {
            return wholeNodes(variant);
        } else if (key.equals(PARTITIONER + "block") && flat) {
            return GridShapes.blocks((Grid) today.domain().topology(), ranks);
        } else if (key.equals(PARTITIONER + "layout") && flat) {
            int fewest = Math.max(0, ranks - Math.max(16, Math.max(size, ranks / 10)));
            return ModelPacks.searchRules(partitioner.type())
                    .layouts(fewest, ranks, today.domain(), partitioner.options(), today.scope());
        }
        return allRules()
                .map(model -> model.choices(key.replace(PARTITIONER, ""), partitioner.options()))
                .filter(choices -> !choices.isEmpty())
                .findFirst()
                .orElseThrow(() ->
                        blamed.error("auto is for ranks, for a model's own choices, and for blocks and layouts of two"
                                + " dimensions; list the values"));
    }

    private List<Integer> wholeNodes(VariantSpec variant) {
        int most = budget.nodes(Math.max(1, budget.room(variant)), variant);
        return IntStream.rangeClosed(1, NODE_COUNTS)
                .map(n -> (int) Math.ceil((double) most * n / NODE_COUNTS))
                .map(nodes -> budget.ranksOn(nodes, variant))
                .filter(ranks -> ranks > 0)
                .distinct()
                .boxed()
                .toList();
    }

    /** The variant of a candidate. It takes all the ranks of the budget, unless its partitioner fixes their number. */
    VariantSpec variant(int index) {
        VariantSpec variant = varied(candidates.get(index));
        LayoutSpec layout = variant.layout();
        boolean fixed = ModelPacks.searchRules(layout.partitioner().type())
                .fixesRanks(layout.partitioner().options());
        if (fixed && (isAuto(vary.get("ranks")) || isAuto(vary.get(PARTITIONER + "layout")))) {
            return variant.with(layout.withRanks(Optional.empty()));
        }
        return fixed || variant.isCoupled() || layout.ranks().isPresent()
                ? variant
                : variant.onRanks(Math.max(1, budget.room(variant)));
    }

    /** The ranks of today's threads that a candidate had to choose from. A layout may leave a few of them unused. */
    int ranksOffered(Candidate candidate) {
        VariantSpec variant = variant(candidate.index());
        int ranks = isAuto(vary.get(PARTITIONER + "layout"))
                ? budget.ranksOn(candidate.nodes(), variant)
                : candidate.ranks();
        return Math.max(1, ranks * Budget.threads(variant) / budget.threads());
    }

    /** Today's settings on another number of ranks, for which the partitioner chooses the layout. */
    VariantSpec todayOn(int ranks) {
        PartitionerSpec own = today.variant().layout().partitioner().without("layout", "max_blocks");
        var free = new PartitionerSpec(
                own.type(), ModelPacks.searchRules(own.type()).forAnyLayout(own.options(), false));
        return today.variant().with(today.variant().layout().with(free)).onRanks(ranks);
    }
}
