package org.ballastsim.scenarios.internal.init;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.field.Water;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.models.internal.pack.GridEdges;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.ScenarioTemplate;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.simulator.internal.Wording;

/** Writes a scenario with one compute phase and one halo, for a user's mask, graph or mesh. */
final class PlainScenario {
    private static final int CELLS_A_RANK = 200;

    /** So many of a log's largest timers are listed for the user to map. */
    private static final int MOST_TIMERS = 8;

    /** Longitudes that cover fewer degrees than this are those of a region. */
    private static final double NEARLY_A_CIRCLE = 355;

    private PlainScenario() {}

    static ScenarioDraft ofMask(Path path, InitOptions options) {
        Optional<GridEdges> stated = ModelPacks.edges(InputFile.of(path));
        MaskFile mask = MaskFile.open(
                path,
                options.reading(),
                options.reading().size(),
                stated.map(GridEdges::keys).orElse(Map.of()));
        mask.warnOfUnused(options.reading(), options.warnings());
        if (stated.isEmpty() && mask.repeatsColumns()) {
            options.warnings()
                    .accept(Wording.printable(path.toString())
                            + ": the last two columns repeat the first two; if the outer ones"
                            + " are ghost cells, give the field trim: [1, 1, 0, 0], and make the grid 2 narrower");
        }
        Water water = options.reading().water().orElseGet(() -> mask.water(options.warnings()));
        long wet = water.count(mask.table());
        if (wet == 0) {
            throw InputFile.of(path)
                    .error("no cell is water; say which are, with --water. " + water.sentence(mask.name()));
        }
        boolean isRegion = mask.longitudes().orElse(360) < NEARLY_A_CIRCLE;
        List<String> models =
                ModelPacks.partitioners().stream().map(Partitioner::name).toList();
        var template = new ScenarioTemplate(path, options)
                .setRanks(options.ranks(), (int) wet / CELLS_A_RANK)
                .setMask("ocean", mask, water)
                .set("grid", true)
                .set("nx", mask.grid().size(0))
                .set("ny", mask.grid().size(1))
                .set("x", stated.map(GridEdges::x).orElse(isRegion ? "closed" : "cyclic"))
                .set("y", stated.map(GridEdges::y).orElse("closed"))
                .set(
                        "edges",
                        stated.map(edges -> "from the file's " + edges.evidence())
                                .orElse(
                                        isRegion
                                                ? "guess: the longitudes do not go round the globe"
                                                : "guess: y may be tripole; a region is closed"))
                .set("wet", Wording.count(wet, "cell"))
                .set("models", "one of " + Wording.list(models))
                .set("balancer", "hilbert");
        return new ScenarioDraft(write(template, "grid.yaml", "wet", options), water.sentence(mask.name()));
    }

    /** {@code key} is graph or mesh. */
    static ScenarioDraft ofGraph(Path path, String key, GraphData graph, InitOptions options) {
        options.reading()
                .given()
                .forEach(option -> options.warnings()
                        .accept(option + " has no effect, since " + Wording.printable(path.toString()) + " is a " + key
                                + ", and not a mask"));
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
        return new ScenarioDraft(
                write(template, "graph.yaml", size, options),
                "All cells are water, because a " + key + " has none on land.");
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
