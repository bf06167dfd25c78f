package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/** The schema offers just the keys and words that the reader takes. */
class SchemaTest {
    private static final Path SCHEMA = Path.of("../schema/scenario.json");
    private static final Path EXAMPLES = Path.of("../scenarios/src/main/resources/org/ballastsim/builtin");

    /** A definition, and a scenario that has the unknown word ZZ there. The reader answers with what it knows. */
    private static final String SLIPS = """
            scenario          | ZZ: 1
            variant           | variants: {a: {ZZ: 1}}
            domain            | domain: {ZZ: 1}
            boundaries        | domain: {grid: [4, 3, 2], boundary: {ZZ: closed}}
            boundary          | domain: {grid: [4, 3], boundary: {x: ZZ}}
            cells             | domain: {mesh: triangles.mesh, cells: ZZ}
            field_file        | fields: {f: {file: fields.nc, ZZ: 1}}
            field_boxes | fields: {f: {boxes: [], ZZ: 1}}
            field_type | fields: {f: {file: fields.nc, type: ZZ}}
            component | components: {a: {ZZ: 1}}
            fit               | parameters: {a: {ZZ: 1}}
            partitioner_name  | partitioner: ZZ
            distribution_type | partitioner: {type: cice, block: [1, 1], distribution_type: ZZ}
            distribution_wght | partitioner: {type: cice, block: [1, 1], distribution_wght: ZZ}
            processor_shape   | partitioner: {type: cice, block: [1, 1], processor_shape: ZZ}
            grid_ice          | partitioner: {type: cice, block: [1, 1], grid_ice: ZZ}
            direction         | phases: [{scan: a, along: ZZ}]
            machine           | machine: {ZZ: 1}
            preset            | machine: {preset: ZZ}
            link              | machine: {node: {ZZ: 1}}
            size              | machine: {node: {by_size: [{from: 1, ZZ: 1}]}}
            topology          | machine: {topology: {ZZ: 1}}
            topology_type     | machine: {topology: {type: ZZ}}
            noise             | machine: {noise: {ZZ: 1}}
            interruptions     | machine: {noise: {interruptions: {ZZ: 1}}}
            slow_nodes        | machine: {noise: {slow_nodes: {ZZ: 1}}}
            placement_name    | placement: ZZ
            placement_file    | placement: {ZZ: 1}
            rebalance         | rebalance: {ZZ: 1}
            search            | search: {ZZ: 1}
            goal              | search: {goal: ZZ}
            measured          | {parameters: {a: {fit: 1}}, measured: {ZZ: 1}}
            timer             | {parameters: {a: {fit: 1}}, measured: 1s, timers: {a: {ZZ: 1}}}
            statistic         | {parameters: {a: {fit: 1}}, measured: 1s, timers: {a: {of: work, stat: ZZ}}}
            """;

    @TempDir
    Path copy;

    private static Schema schema(String definition) throws IOException {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Files.readString(SCHEMA)
                        .replace("#/definitions/scenario\"", "#/definitions/" + definition + "\""));
    }

    private static Map<String, String> slips() throws IOException {
        Map<String, String> slips = new TreeMap<>();
        SLIPS.lines().map(line -> line.split(" +\\| ")).forEach(row -> slips.put(row[0], row[1]));
        JsonNode known = Outputs.of("list", "--format=json").json();
        known.get("partitioners")
                .findValuesAsText("name")
                .forEach(name -> slips.put("partitioner." + name, "partitioner: {type: " + name + ", ZZ: 1}"));
        known.get("changes")
                .findValuesAsText("name")
                .forEach(name -> slips.put("change." + name, "changes: [{" + name + ": work, ZZ: 1}]"));
        for (JsonNode phase : known.get("phases")) {
            String name = phase.get("name").asText();
            slips.put("phase." + name, "phases: [{" + name + ": a, ZZ: 1}]");
            if (phase.get("keys").toString().contains("algorithm")) {
                slips.put("algorithm." + name, "phases: [{" + name + ": a, algorithm: ZZ}]");
            }
        }
        slips.replaceAll((name, yaml) -> yaml.replace("ZZ", "zzzzzzzz"));
        return slips;
    }

    private Set<String> knownToTheReader(String yaml) throws IOException {
        Path file = Files.writeString(
                copy.resolve("slip.yaml"), "{extends: scenario.json, " + yaml.replaceFirst("^\\{(.*)}$", "$1") + "}");
        String command = yaml.contains("search") ? "search" : yaml.contains("measured") ? "calibrate" : "compare";
        String refusal = Outputs.of(command, file).err().strip();
        Set<String> words =
                new TreeSet<>(List.of(refusal.replaceFirst(".*choose from ", "").split(", ")));
        if (yaml.startsWith("machine: {zz")) {
            // These two are resolved before the keys are checked.
            words.addAll(List.of("preset", "file"));
        }
        return words;
    }

    @Test
    void eachSetOfKeysAndOfWordsIsTheReaders() throws IOException {
        Sample.copyAllTo(copy);
        Map<String, Set<String>> offered = new TreeMap<>();
        for (var definition :
                new ObjectMapper().readTree(SCHEMA.toFile()).get("definitions").properties()) {
            Set<String> words = new TreeSet<>();
            definition.getValue().path("properties").fieldNames().forEachRemaining(words::add);
            definition.getValue().path("enum").forEach(word -> words.add(word.asText()));
            if (!words.isEmpty()) {
                offered.put(definition.getKey(), words);
            }
        }
        Map<String, Set<String>> known = new TreeMap<>();
        for (var slip : slips().entrySet()) {
            known.put(slip.getKey(), knownToTheReader(slip.getValue()));
        }
        assertThat(offered.keySet()).isEqualTo(known.keySet());
        offered.forEach((name, words) -> assertThat(words).as(name).isEqualTo(known.get(name)));
    }

    @Test
    void itRejectsEachOfThoseSlips() throws IOException {
        Schema schema = schema("scenario");
        Map<String, String> slips = slips();
        // Any word may be the name of a file.
        slips.remove("placement_name");
        assertThat(slips.values())
                .allMatch(yaml -> !schema.validate(yaml, InputFormat.YAML).isEmpty());
    }

    private static void assertValid(Schema schema, Path folder, String names) throws IOException {
        try (var files = Files.newDirectoryStream(folder, names)) {
            List<Path> all = new ArrayList<>();
            files.forEach(all::add);
            assertThat(all).isNotEmpty();
            for (Path file : all) {
                // The validator's own reading of YAML leaves aliases unresolved.
                JsonNode document = new ObjectMapper().valueToTree(new Yaml().load(Files.readString(file)));
                assertThat(schema.validate(document)).as(file.toString()).isEmpty();
            }
        }
    }

    @Test
    void itAcceptsEveryScenarioAndMachineThatIsShipped() throws IOException {
        assertValid(schema("scenario"), EXAMPLES, "*.yaml");
        assertValid(schema("scenario"), Sample.FOLDER, "scenario.*");
        assertValid(schema("scenario"), Path.of("../validation/cases"), "*.yaml");
        assertValid(schema("machine"), EXAMPLES.resolve("machines"), "*.yaml");
        assertValid(schema("machine"), Sample.FOLDER, "machine.yaml");
    }
}
