package org.ballastsim.cli.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the commands that the manual shows without their output, on small stand-ins, and checks what they print. */
@Tag("slow")
class GuidesTest {
    private static final String MODEL = """
            domain: {grid: [24, 32], mask: i > 7 or j > 7}
            fields: {ice: j > 19, latitude: 5 * j - 78}
            phases: [{compute: work, cost: 1us + 9us * ice}, {halo: edge}]
            machine: {ranks_per_node: 32, network: {latency: 2us, bandwidth: 1GB/s}}
            ranks: 4
            partitioner: %s
            variants:
              today: {}
              small blocks: {partitioner: {type: cice, block: [2, 2], distribution_type: sectrobin}}
              other layout: {partitioner: {type: fms, layout: [2, 2], mask_table: auto}}
              depth and surface: {partitioner: bisection}
            """;
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");
    private static final Pattern FILE = Pattern.compile(
            "(?<=^|^machine=)(?:[\\w/.-]+\\.[a-z]\\w*(?:\\.\\d+)?|ice_in|tuned|traces|rankfile|MPICH_\\w+)$");

    /** For the first pattern that a command matches, what it has to print, followed by what it has to write. */
    private static final Map<String, String> PRINTS = prints("""
        ballast tune | as fast .*block_size_x = .*&domain_nml
        ballast advise | aggregate: neutral/levels .*Best together.*variants:
        place unstructured | \\nround_robin .*\\noptimised .*\\nbound
        ballast rebalance | \\nevery 6 .*Rebalancing pays
        as netcdf | ^CDF.*direct wait of the owner.*compute time of the owner
        search sea-ice | Of 4 candidates.*\\nnow +\\[6, 6] +8
        ranks=512 | blocks by latitude +512 +[\\d.]+ ms +1.00x
        variants.halved | \\nhalved +256 +[\\d.]+ ms
        compare sea-ice | rectangles +256 +[\\d.]+ m?s +[\\d.]+x.*\\nbound
        compare | variant +ranks +time +speedup.* 1.00x.*\\nbound
        calibrate | parameter +value +95% from.*measured +predicted.*speedup
        ballast weigh | cost: [\\d.]+us \\* \\(wet\\).*explains [\\d.]+%.*\\n[\\d.]+\\n[\\d.]+\\n
        probe | within a node.*between nodes.*ranks_per_node: 128\\n.*network:\\n  latency: \\d+ns
        as trace | "traceEvents".*"name":"rank 255"
        as smpi | ^0 init\\n.*0 isend .*0 finalize\\n$
        as goal | ^num_ranks 4\\n.*rank 3 \\{.*recv \\d+b from
        init --from | ^(Water is|All cells).*Wrote .*type: cice\\n +block: \\[2, 3].*distribution_type: roundrobin
        init ocean_mask | ^(Water is|All cells).*Wrote .*grid: \\[96, 80].*6,880 cells wet.*ranks: 480
        init init.nc | ^(Water is|All cells).*Wrote .*mesh: init.nc.*ranks: 128
        as cice | &domain_nml.*block_size_x += 2\\n.*distribution_type = 'sectrobin'
        as mask_table | ^LAYOUT = 2, 2\\nRun it on 4 ranks.*\\n0\\n2, 2\\n$
        as ranks | (-1\\n){8}([0-3]\\n){16}
        partition | \\nranks +[24]\\n.*balance of all work +[\\d.]+%
        as rank_order | MPICH_RANK_REORDER_METHOD=3.*\\n(\\d+,){127}\\d+\\n
        as rankfile | mpirun -n 256 --rankfile.*rank 255=\\+n[01] slot=\\d+\\n$
        --shard | "shard": "\\d/8",\\s+"complete": true
        search mom | \\nnow .*\\nLAYOUT = \\d+, \\d+
        search | Of [\\d,]+ candidates, [1-9].*\\nnow .*&domain_nml.*nprocs += \\d+
        """);

    @TempDir
    Path folder;

    private static Map<String, String> prints(String table) {
        Map<String, String> prints = new LinkedHashMap<>();
        table.lines().map(row -> row.split(" \\| ")).forEach(row -> prints.put(row[0], row[1]));
        return prints;
    }

    /** The guide to recording needs MPI, and is run by RecordIT. */
    static Stream<String> blocks() throws IOException {
        return ManualTest.blocks("sh").stream()
                .filter(block -> block.matches("(?s)(.*\n)?\\./ballast .*") && !block.contains("./ballast record"));
    }

    @BeforeEach
    void writeStandIns() throws IOException {
        for (String name : List.of("ice", "mom", "mpas", "my")) {
            Files.writeString(
                    folder.resolve(name + ".yaml"),
                    MODEL.formatted(
                            name.equals("mom")
                                    ? "fms"
                                    : "{type: cice, block: [24, 8], distribution_type: roundrobin}"));
        }
        for (var sample : Map.of(
                        "ice_in",
                        "ice_in",
                        "init.nc",
                        "mpas.nc",
                        "osu_latency.txt",
                        "profiles/osu.txt",
                        "pingpong-on-node.txt",
                        "profiles/osu.txt")
                .entrySet()) {
            Files.copy(Sample.FOLDER.resolve(sample.getValue()), folder.resolve(sample.getKey()));
        }
        Files.writeString(folder.resolve("ours.yaml"), "preset: ethernet");
        Files.writeString(folder.resolve("osu_bw.txt"), "# OSU MPI Bandwidth Test\n# Size\n1 5.0\n65536 9000.0\n");
        Files.writeString(folder.resolve("ipm.xml"), "rank,compute\n0,1\n1,1\n2,7\n3,12\n");
        Files.writeString(folder.resolve("ocean_mask.nc"), ("0 ".repeat(10) + "1 ".repeat(86) + "\n").repeat(80));
        var levels = ByteBuffer.allocate(12 * Integer.BYTES);
        var latitudes = ByteBuffer.allocate(7 * 12 * Double.BYTES);
        IntStream.range(0, 12).forEach(cell -> levels.putInt(cell + 1));
        IntStream.range(0, 12).forEach(cell -> latitudes.putDouble(cell / 4 * 0.6));
        Files.write(folder.resolve("global_gx1.kmt"), levels.array());
        Files.write(folder.resolve("global_gx1.grid"), latitudes.array());
        Files.createDirectory(folder.resolve("INPUT"));
    }

    /** As a shell in the folder would pass them on. */
    private List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (MatchResult found : WORD.matcher(line.replaceFirst(" +(#|&&) .*", ""))
                .results()
                .skip(1)
                .toList()) {
            String word = Objects.requireNonNullElse(found.group(1), found.group());
            boolean isForm = !words.isEmpty() && words.get(words.size() - 1).equals("--as");
            if (word.contains(".*.")) {
                IntStream.rangeClosed(1, 8)
                        .forEach(n -> words.add(
                                folder.resolve(word.replace("*", "" + n)).toString()));
            } else {
                words.add(
                        isForm
                                ? word
                                : FILE.matcher(word)
                                        .replaceFirst(name ->
                                                (name.group().startsWith("validation/") ? ".." : folder) + "/$0")
                                        .replaceFirst("^examples/", "../$0"));
            }
        }
        return words;
    }

    private void run(String line) throws IOException {
        List<String> words = words(line);
        int redirect = words.indexOf(">");
        if (words.get(0).equals("init")) {
            Files.delete(Path.of(words.get(words.size() - 1)));
        }
        Outputs run = Outputs.of(
                words.subList(0, redirect < 0 ? words.size() : redirect).toArray());
        assertThat(run.status()).as(line + "\n" + run.err()).isZero();
        String written = "";
        if (redirect >= 0 || words.contains("-o")) {
            Path file = Path.of(words.get((redirect >= 0 ? redirect : words.indexOf("-o")) + 1));
            // A name that was not moved into the temporary folder would leave its file in the source tree.
            assertThat(file).as(line).startsWithRaw(folder);
            if (redirect >= 0) {
                Files.writeString(file, run.out());
            } else {
                Path inside = file.resolve(line.contains(" tune ") ? "best/ice_in" : "rank0.txt");
                written = Files.readString(Files.isDirectory(file) ? inside : file, ISO_8859_1);
            }
        }
        String expected = PRINTS.entrySet().stream()
                .filter(entry -> Pattern.compile(entry.getKey()).matcher(line).find())
                .findFirst()
                .orElseThrow(() -> new AssertionError("say in PRINTS what this prints: " + line))
                .getValue();
        assertThat(run.out() + written).as(line).containsPattern("(?s)" + expected);
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void eachCommandWorks(String block) throws IOException {
        for (String line :
                block.lines().filter(each -> each.startsWith("./ballast ")).toList()) {
            if (line.matches("\\./ballast (replay|probe -o) .*")) {
                // These need a cluster or a profiler, so only their words are checked.
                assertThat(Main.commandLine()
                                .parseArgs(words(line).toArray(String[]::new))
                                .hasSubcommand())
                        .isTrue();
                continue;
            }
            for (int task = 1; task <= (line.contains("$SLURM") ? 8 : 1); task++) {
                run(line.replace("$SLURM_ARRAY_TASK_ID", "" + task));
            }
        }
    }
}
