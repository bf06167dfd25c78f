package org.ballastsim.validation.internal.learn;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.mesh.MeshFiles;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.trace.Trace;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.StudyLog;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.expression.PatchShapes;
import org.ballastsim.simulator.internal.schedule.Exchange;

/** The cells of a recorded program, with the user's fields, under the partition of each recording. */
final class RecordedCells {
    private static final String OWNER = "owner";

    private final InitOptions options;
    private final List<Path> partitions;
    private final Map<String, Object> fields = new LinkedHashMap<>();
    private final Map<String, List<PartitionedVariant>> byEdges = new HashMap<>();
    private final Map<List<Object>, List<Map<List<Integer>, Double>>> ghosts = new HashMap<>();
    private final boolean hasLand;

    RecordedCells(List<Trace> traces, List<Path> partitions, InitOptions options) {
        this.options = options;
        this.partitions = partitions;
        options.fields()
                .keySet()
                .forEach(name -> fields.put(name, options.field(name, name).orElseThrow()));
        List<PartitionedVariant> plain = on("");
        hasLand = plain.get(0).domain().wetCount() < plain.get(0).domain().cells();
        for (int n = 0; n < traces.size(); n++) {
            if (plain.get(n).ranks() != traces.get(n).ranks().size()) {
                throw InputFile.of(partitions.get(n))
                        .error("it has " + Wording.count(plain.get(n).ranks(), "rank") + ", but "
                                + traces.get(n).name() + " has "
                                + traces.get(n).ranks().size() + "; give the partition that ran");
            }
        }
    }

    /** The axes along which the grid may be cyclic, each choice as a word. */
    List<String> edges() {
        return options.grid().isPresent()
                ? List.of("")
                : on("").get(0).domain().axes() > 2
                        ? List.of("", "x", "y", "z", "xy", "xz", "yz", "xyz")
                        : on("").get(0).domain().axes() > 1 ? List.of("", "x", "y", "xy") : List.of("", "x");
    }

    /** The keys {@code domain} and {@code fields}. Cells that the first partition gives no rank are land. */
    Map<String, Object> keys(String cyclic) {
        return keys(cyclic, hasLand, Optional.of(on("").get(0).domain().topology()));
    }

    private Map<String, Object> keys(String cyclic, boolean masks, Optional<Topology> known) {
        Map<String, Object> domain = new LinkedHashMap<>();
        options.grid()
                .ifPresent(file -> domain.put(
                        MeshFiles.hasMeshSignature(InputFile.of(file)) ? "mesh" : "graph",
                        InputFile.relative(file, options.folder())));
        options.reading()
                .size()
                .or(() -> known.filter(Grid.class::isInstance)
                        .map(grid -> IntStream.range(0, on("").get(0).domain().axes())
                                .mapToObj(((Grid) grid)::size)
                                .toList()))
                .filter(any -> options.grid().isEmpty())
                .ifPresent(size ->
                        domain.put("grid", size.stream().map(Object::toString).toList()));
        if (!cyclic.isEmpty()) {
            domain.put(
                    "boundary",
                    YamlWriter.onOneLine(cyclic.chars()
                            .mapToObj(Character::toString)
                            .collect(Collectors.toMap(axis -> axis, axis -> "cyclic"))));
        }
        Map<String, Object> all = new LinkedHashMap<>(fields);
        if (masks) {
            domain.put("mask", OWNER + " >= 0");
            all.put(OWNER, options.naming(partitions.get(0), Map.of()));
        }
        Map<String, Object> keys = new LinkedHashMap<>(Map.of("domain", domain));
        keys.putAll(all.isEmpty() ? Map.of() : Map.of("fields", all));
        return keys;
    }

    Setting partitioner(int recording) {
        return options.naming(partitions.get(recording), Map.of("type", "file"));
    }

    private List<PartitionedVariant> on(String cyclic) {
        if (!byEdges.containsKey(cyclic)) {
            Map<String, Object> document = keys(cyclic, true, Optional.empty());
            document.put(
                    "variants",
                    IntStream.range(0, partitions.size())
                            .boxed()
                            .collect(Collectors.toMap(n -> "" + n, n -> Map.of("partitioner", partitioner(n)))));
            var runner = new StudyRunner(
                    ScenarioSpec.read(
                            Documents.parse(YamlWriter.write(document), new Source("--partition", options.folder())),
                            Optional.empty(),
                            warning -> {}),
                    Simulation::either,
                    StudyLog.silent());
            byEdges.put(
                    cyclic,
                    IntStream.range(0, partitions.size())
                            .mapToObj(n ->
                                    runner.builder().partition(runner.scenario().variant("" + n)))
                            .toList());
        }
        return byEdges.getOrDefault(cyclic, List.of());
    }

    /** For each recording, the cells that each rank sends each other in a halo. */
    List<Map<List<Integer>, Double>> ghosts(String cyclic, HaloFit.Shape shape) {
        return ghosts.computeIfAbsent(
                List.of(cyclic, shape),
                any -> on(cyclic).stream()
                        .map(run -> {
                            Exchange halo = run.builder().plainHalo(shape.width(), shape.corners());
                            Map<List<Integer>, Double> cells = new HashMap<>();
                            IntStream.range(0, halo.ranks())
                                    .forEach(rank -> IntStream.range(0, halo.sends(rank))
                                            .forEach(n -> cells.put(
                                                    List.of(rank, halo.destination(rank, n)), halo.bytes(rank, n))));
                            return cells;
                        })
                        .toList());
    }

    private DoubleList sums(Function<PartitionedVariant, double[]> byPatch) {
        return DoubleArrayList.toList(on("").stream()
                .flatMapToDouble(run -> Arrays.stream(run.partition().sumByRank(byPatch.apply(run)))));
    }

    private CostFit.Term ofCells(String expression, String factor, boolean isUsual) {
        return new CostFit.Term(
                "cost",
                factor,
                sums(run -> run.scope()
                        .formula(
                                Setting.ofText(new Place(new Source("--field", null), 0, ""), expression),
                                Quantity.NUMBER)
                        .sums(0, run.partition().patchCells())),
                isUsual);
    }

    /**
     * What work may follow: the cells and the fields, and failing those a field's absence, the rim of a patch, or
     * nothing.
     */
    List<CostFit.Term> terms() {
        return Stream.of(
                        Stream.of(ofCells("1", "", true)),
                        fields.keySet().stream().map(name -> ofCells(name, name, true)),
                        fields.keySet().stream()
                                .map(name -> "(" + name + " == 0)")
                                .map(absent -> ofCells(absent, absent, false)),
                        Stream.of(
                                new CostFit.Term(
                                        "per_rank",
                                        "",
                                        sums(run -> DoubleStream.generate(() -> 1)
                                                .limit(run.partition()
                                                        .patchCells()
                                                        .count())
                                                .toArray()),
                                        false),
                                new CostFit.Term(
                                        "per_patch",
                                        PatchShapes.GHOSTS,
                                        sums(run -> run.builder().shapes().of(PatchShapes.GHOSTS)),
                                        false)))
                .flatMap(terms -> terms)
                .toList();
    }
}
