package org.ballastsim.scenarios.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.partitioners.internal.cice.CiceChoices;
import org.ballastsim.partitioners.internal.tiling.Layouts;
import org.ballastsim.scenarios.internal.Cut;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.scenarios.internal.document.Assignment;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/** The candidates of a search: every combination of the values of some keys. */
final class Space {
    private static final String AUTO = "auto";
    private static final String PARTITIONER = "partitioner.";
    private static final int MOST = 1_000_000;

    /** Beyond so many nodes, not every number of them is tried. */
    private static final int NODE_COUNTS = 12;

    private final Plan plan;
    private final Cut today;
    private final Brief brief;
    private final Setting base;
    private final Map<String, Setting> vary = new LinkedHashMap<>();
    private final List<Map<String, String>> candidates = new ArrayList<>();

    Space(Plan plan, Variant variant, Cut today, Brief brief) {
        this.plan = plan;
        this.today = today;
        this.brief = brief;
        Setting search = plan.document().getOr("search", "");
        Map<String, Setting> given =
                new LinkedHashMap<>(search.getOr("vary", "").entries());
        Setting partitioner = variant.partitioner().without("max_blocks");
        boolean usual = given.isEmpty();
        if (usual) {
            usualKeys(partitioner, brief, search)
                    .forEach(key -> given.put(PARTITIONER + key, Setting.ofText(search.place(), AUTO)));
        }
        if (given.containsKey(PARTITIONER + "layout")
                && partitioner.require("type").text().equals("fms")
                && (usual || partitioner.find("mask_table").isPresent())) {
            partitioner = partitioner.with("mask_table", AUTO);
        }
        if (brief.goal() == Brief.Goal.NODE_HOURS || (usual && brief.nodes().isPresent())) {
            given.putIfAbsent("ranks", Setting.ofText(search.place(), AUTO));
        }
        base = variant.settings()
                .without("variants", "search", "measured", "extends", "ranks")
                .with("partitioner", partitioner);
        // What auto gives for a key depends on those before it.
        given.keySet().stream()
                .sorted(Comparator.comparingInt(key -> key.equals("ranks")
                        ? 1
                        : key.equals(PARTITIONER + "processor_shape") ? 4 : isAuto(given.get(key)) ? 3 : 0))
                .forEach(key -> vary.put(key, given.get(key)));
        extend(new LinkedHashMap<>(), List.copyOf(vary.keySet()));
        if (candidates.isEmpty()) {
            throw new BadInputException("no block size or layout on this grid comes near the budget;"
                    + " give a smaller one, or --goal node_hours");
        }
    }

    private static boolean isAuto(@Nullable Setting values) {
        return values != null && values.isText() && values.text().equals(AUTO);
    }

    private static List<String> usualKeys(Setting partitioner, Brief brief, Setting search) {
        return switch (partitioner.require("type").text()) {
            case "cice" -> List.of("distribution_type", "block", "processor_shape");
            case "fms", "nemo", "cartesian" -> List.of("layout");
            default -> {
                if (brief.nodes().isEmpty()) {
                    throw search.error(
                            "say what to vary, as in --vary 'partitioner=[hilbert, bisection]', or give --nodes");
                }
                yield List.of();
            }
        };
    }

    /** What a variant has for the keys that are varied, where it names them. */
    Map<String, String> valuesIn(Variant variant) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String key : vary.keySet()) {
            Optional<Setting> value = Optional.of(
                    key.startsWith(PARTITIONER)
                            ? variant.settings().with("partitioner", variant.partitioner())
                            : variant.settings());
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
                throw plan.document()
                        .getOr("search", "")
                        .error("there are more than " + Wording.number(MOST) + " candidates; vary less");
            }
            candidates.add(new LinkedHashMap<>(chosen));
            return;
        }
        Setting values = Objects.requireNonNull(vary.get(keys.get(0)));
        for (Object value : isAuto(values) && !keys.get(0).endsWith("mask_table")
                ? automatic(keys.get(0), values, chosen)
                : values.oneOrMore()) {
            chosen.put(keys.get(0), value.toString());
            extend(chosen, keys.subList(1, keys.size()));
        }
        chosen.remove(keys.get(0));
    }

    private Setting applied(Map<String, String> values) {
        return Assignment.applyAll(
                values.entrySet().stream()
                        .map(value -> new Assignment(value.getKey(), value.getValue()))
                        .toList(),
                base,
                warning -> {});
    }

    private int ranksPerNode(Setting scenario) {
        return plan.ranksPerNode(new Variant("", scenario, scenario));
    }

    private List<?> automatic(String key, Setting blamed, Map<String, String> chosen) {
        Setting scenario = applied(chosen);
        Setting partitioner = new Variant("", scenario, scenario).partitioner();
        int size = ranksPerNode(scenario);
        int ranks = scenario.find("ranks")
                .map(count -> today.scope().count(count, 1))
                .orElse(brief.room(size));
        boolean flat = today.domain().topology() instanceof Grid grid && grid.dimensions() == 2;
        List<String> choices = CiceChoices.of(
                key.replace(PARTITIONER, ""),
                partitioner.getOr("distribution_type", "cartesian").text());
        if (key.equals("ranks")) {
            return wholeNodes(size);
        } else if (key.equals(PARTITIONER + "block") && flat) {
            return CiceChoices.blocks((Grid) today.domain().topology(), ranks);
        } else if (key.equals(PARTITIONER + "layout") && flat) {
            return Layouts.needing(
                    Math.max(0, ranks - Math.max(16, Math.max(size, ranks / 10))),
                    ranks,
                    today.domain(),
                    partitioner,
                    today.scope());
        } else if (choices.isEmpty()) {
            throw blamed.error("auto is for ranks, for CICE's choices, and for blocks and layouts of two dimensions;"
                    + " list the values");
        }
        return choices;
    }

    private List<Integer> wholeNodes(int size) {
        int room = brief.room(size);
        int most = brief.charged(Math.max(1, room), size);
        return IntStream.rangeClosed(1, NODE_COUNTS)
                .map(n -> (int) Math.ceil((double) most * n / NODE_COUNTS))
                .map(nodes -> Math.min(room, nodes * size - brief.otherRanks()))
                .filter(ranks -> ranks > 0)
                .distinct()
                .boxed()
                .toList();
    }

    /** A candidate as a scenario of its own. It takes all the ranks there are, unless its partitioner fixes them. */
    Setting scenario(Map<String, String> values) {
        Setting scenario = applied(values);
        Setting partitioner = new Variant("", scenario, scenario).partitioner();
        boolean fixed = Stream.of("layout", "file")
                        .anyMatch(key -> partitioner.find(key).isPresent())
                || partitioner
                        .find("mask_table")
                        .filter(table -> !isAuto(table))
                        .isPresent();
        if (fixed && (isAuto(vary.get("ranks")) || isAuto(vary.get(PARTITIONER + "layout")))) {
            return scenario.without("ranks");
        }
        return fixed || scenario.find("ranks").isPresent()
                ? scenario
                : scenario.with("ranks", "" + Math.max(1, brief.room(ranksPerNode(scenario))));
    }
}
