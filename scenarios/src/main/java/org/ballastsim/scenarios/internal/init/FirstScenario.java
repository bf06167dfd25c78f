package org.ballastsim.scenarios.internal.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.graph.GraphFiles;
import org.ballastsim.formats.internal.mesh.MeshFiles;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.ScenarioImporter;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.document.Examples;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.run.StudyLog;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.engine.Simulation;

/**
 * The YAML of a first scenario, and the data files that have to lie beside it, by their names.
 *
 * @param water a sentence on which cells it takes for water, and why, or else all that there is to say
 */
public record FirstScenario(String text, Map<String, ByteBuffer> companions, String water, boolean guessesWater) {
    public FirstScenario(String text, Map<String, ByteBuffer> companions, String water) {
        this(text, companions, water, true);
    }

    /** A copy of a built-in example, and of its data. */
    public static FirstScenario ofExample(String name) {
        String text = new String(Examples.file(name).read(InputStream::readAllBytes), UTF_8);
        Map<String, ByteBuffer> data = new TreeMap<>();
        Pattern.compile("[\\w.-]+\\.gz\\b")
                .matcher(text)
                .results()
                .forEach(file -> data.put(
                        file.group(),
                        ByteBuffer.wrap(InputFile.builtIn(file.group()).readAsStored())));
        return new FirstScenario(text, data, "");
    }

    /** Writes one from a model's settings, a mesh, a graph or a mask. The file's content tells which it is. */
    public static FirstScenario ofFile(Path source, InitOptions options) {
        InputFile file = InputFile.of(source);
        String[] meshFiles = source.toFile().list((folder, name) -> name.matches("(nod2d|elem2d)\\.out.*"));
        if (meshFiles != null && meshFiles.length == 0) {
            throw file.error("the folder has neither a model's settings nor a mesh's nod2d.out");
        }
        Optional<ScenarioImporter> importer = ModelPacks.importers().stream()
                .filter(each -> !Files.isDirectory(source) && each.recognises(file))
                .findFirst();
        if (importer.isEmpty() && !options.fields().isEmpty()) {
            throw file.error("--field goes with a model's settings or run folders; add other fields to the scenario");
        }
        if (importer.isEmpty() && (options.mask().isPresent() || options.grid().isPresent())) {
            throw file.error("--kmt and --grid go with a model's settings, and this file is not "
                    + Wording.list(ModelPacks.importers().stream()
                            .map(ScenarioImporter::description)
                            .toList()));
        }
        ScenarioDraft draft =
                importer.map(model -> model.scenario(source, options)).orElseGet(() -> ofDomain(source, options));
        return new FirstScenario(draft.yaml(), Map.of(), draft.water());
    }

    /** Writes one with a variant for each of some run folders. */
    public static FirstScenario ofFolders(RunFolders folders, InitOptions options) {
        ScenarioDraft draft = folders.scenario(options);
        return new FirstScenario(
                draft.yaml(),
                Map.of(),
                String.join(
                        System.lineSeparator(),
                        Stream.concat(draft.assumptions().stream(), Stream.of(draft.water()))
                                .toList()));
    }

    private static ScenarioDraft ofDomain(Path source, InitOptions options) {
        InputFile file = InputFile.of(source);
        boolean isGraph =
                List.of("graph", "mgraph", "info", "dot", "gv", "graphml").contains(file.extension());
        if (!isGraph
                && (options.reading().size().isPresent()
                        || (options.reading().variable().isPresent() && NetCdf.isOne(file)))) {
            return PlainScenario.ofMask(source, options);
        }
        Supplier<ScenarioDraft> mesh = () -> PlainScenario.ofGraph(
                source,
                "mesh",
                MeshFiles.read(MaskFile.field(source.toString(), Map.of()).require("file"), Optional.empty()),
                options);
        Supplier<ScenarioDraft> graph = () -> PlainScenario.ofGraph(source, "graph", GraphFiles.read(file), options);
        if (MeshFiles.hasMeshSignature(file) || file.extension().equals("mesh")) {
            return mesh.get();
        } else if (isGraph) {
            return graph.get();
        } else if (NetCdf.isOne(file) || file.isBinary()) {
            return PlainScenario.ofMask(source, options);
        }
        // Plain numbers could be any of the three. A graph and a mesh declare their sizes, so a table seldom passes for
        // one.
        List<String> misfits = new ArrayList<>();
        for (Supplier<ScenarioDraft> reading :
                List.<Supplier<ScenarioDraft>>of(graph, mesh, () -> PlainScenario.ofMask(source, options))) {
            try {
                return reading.get();
            } catch (BadInputException misfit) {
                misfits.add(misfit.getMessage());
            }
        }
        throw new BadInputException(
                "as a graph, " + misfits.get(0) + ". As a mesh, " + misfits.get(1) + ". As a table, " + misfits.get(2));
    }

    /**
     * Refuses a scenario whose first variant cannot run, naming the line as it would be in a file at this place.
     *
     * @return lines that say and show which cells it takes for water; none for an example
     */
    public List<String> check(Path file, StudyLog log) {
        if (!companions.isEmpty()) {
            return List.of();
        }
        ScenarioSpec scenario =
                ScenarioSpec.read(Documents.parse(text, InputFile.of(file).source()), Optional.empty(), log::warning);
        var runner = new StudyRunner(scenario, Simulation::either, log);
        PreparedRun run = runner.guarded(() -> runner.builder().prepare(scenario.variant(null)));
        if (!guessesWater) {
            return water.lines().toList();
        }
        Domain domain = run.domain();
        List<String> map = WaterMap.of(domain, run.partitioned().scope());
        String count = "That is " + Wording.number(domain.wetCount()) + " of " + Wording.count(domain.cells(), "cell")
                + (map.isEmpty() ? "." : ", drawn as ~.")
                + (domain.topology() instanceof Grid ? " If that is wrong, run init again with --water." : "");
        return Stream.concat(Stream.of(water, count), map.stream()).toList();
    }
}
