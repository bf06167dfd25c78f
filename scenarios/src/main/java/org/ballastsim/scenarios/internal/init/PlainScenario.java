package org.ballastsim.scenarios.internal.init;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.ScenarioTemplate;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Writes a scenario with one compute phase and one halo, for a user's mask, graph or mesh. */
final class PlainScenario {
    private static final int CELLS_A_RANK = 200;

    /** So many of a log's largest timers are listed for the user to map. */
    private static final int MOST_TIMERS = 8;

    private PlainScenario() {}

    static String ofMask(Path path, InitOptions options) {
        MaskFile mask = MaskFile.open(path, options.reading(), options.reading().size());
        double[] values = mask.table().values();
        long zeros = Arrays.stream(values).filter(value -> value == 0).count();
        int gaps = mask.table().gaps().cardinality();
        // Model output has fill values on land, relief is negative at sea, and a land mask is 0 there.
        boolean byGaps = gaps > values.length / 100 && gaps > zeros - gaps;
        boolean relief = Arrays.stream(values).filter(value -> value < 0).count() > values.length / 20;
        boolean ofLand = mask.keys().getOrDefault("variable", "").matches("(?i).*(land|lsm).*");
        String test = byGaps ? "> 0" : relief ? "< 0" : ofLand ? "== 0" : "> 0";
        long wet = byGaps
                ? values.length - gaps
                : Arrays.stream(values)
                        .filter(value -> relief ? value < 0 : ofLand ? value == 0 : value > 0)
                        .count();
        Setting ocean = options.naming(path, mask.keys());
        List<String> models =
                ModelPacks.partitioners().stream().map(Partitioner::name).toList();
        var template = new ScenarioTemplate(path, options)
                .setRanks(options.ranks(), (int) wet / CELLS_A_RANK)
                .set("grid", true)
                .set("nx", mask.grid().size(0))
                .set("ny", mask.grid().size(1))
                .set("test", test)
                .set("wet", Wording.count(wet, "cell"))
                .set("ocean", byGaps ? ocean.with("present", "true") : ocean)
                .set("guessed_keys", mask.guesses())
                .set("models", "one of " + Wording.list(models))
                .set("balancer", "hilbert");
        return write(template, "grid.yaml", "wet", options);
    }

    /** {@code key} is graph or mesh. */
    static String ofGraph(Path path, String key, GraphData graph, InitOptions options) {
        String counts = Wording.count(graph.mesh().cells(), "cell")
                + (graph.fields().isEmpty()
                        ? ""
                        : ", with the fields " + Wording.list(graph.fields().keySet()));
        String size = Stream.of("levels", "weight")
                .filter(graph.fields()::containsKey)
                .findFirst()
                .orElse("wet");
        var template = new ScenarioTemplate(path, options)
                .setRanks(options.ranks(), graph.mesh().cells() / CELLS_A_RANK)
                .set("grid", false)
                .set("key", key)
                .set("file", InputFile.relative(path, options.folder()))
                .set("counts", counts)
                .set("balancer", graph.coordinates().isEmpty() ? "bisection" : "hilbert");
        return write(template, "graph.yaml", size, options);
    }

    /** {@code size} is the field that a cell's work is taken to follow. */
    private static String write(ScenarioTemplate template, String domain, String size, InitOptions options) {
        Map<String, Object> known = Map.of(Profile.COMPUTE, "work", "MPI", List.of("update", "diagnostics"));
        List<String> names = options.log().stream()
                .map(InitOptions.Log::profile)
                .flatMap(profile -> Stream.concat(profile.largest().keySet().stream(), profile.names().stream()))
                .distinct()
                .toList();
        Map<String, Object> timers = new LinkedHashMap<>();
        names.stream()
                .filter(known::containsKey)
                .forEach(name -> timers.put(name, Objects.requireNonNull(known.get(name))));
        Stream<String> others = names.stream()
                .limit(MOST_TIMERS)
                .filter(name -> !known.containsKey(name))
                .map(name -> " " + YamlWriter.write(Map.of(name, "work")).strip());
        template.set("size", size)
                .set("work", size.equals("wet") ? "20us" : "1us")
                .set("timers", options.log().map(log -> timers.isEmpty() ? "" : timers))
                .set("other_timers", others.reduce((above, below) -> above + "\n " + below));
        template.set("domain", template.fill(PlainScenario.class, domain));
        return YamlWriter.write(template.fill(PlainScenario.class, "scenario.yaml"));
    }
}
