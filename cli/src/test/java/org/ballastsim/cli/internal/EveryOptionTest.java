package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.coupled.CoupledFolders;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Each option of each command changes what the command prints or writes, or says why it cannot. */
@Tag("slow")
class EveryOptionTest {
    private static final String SCENARIO = """
            domain: {grid: [12, 8], boundary: {x: cyclic}}
            parameters: {column: {fit: 10us}}
            fields: {latitude: 70}
            steps: 4
            phases:
              - {compute: work, cost: column * (1 + 3 * (i < 2 + step))}
              - region: loop
                repeat: 4
                phases: [{compute: a, cost: 1us}, {halo: b}, {halo: c}, {allreduce: d}, {halo: e}, {barrier: f}]
            machine: {ranks_per_node: 2, injection: 1GB/s, network: {latency: 20us, bandwidth: 1GB/s}}
            ranks: 2
            partitioner: {type: cice, block: [3, 4], distribution_type: roundrobin}
            variants:
              today: {measured: {total: 9ms, file: ranks.csv}}
              other: {partitioner: hilbert, ranks: 4, measured: {total: 7ms, file: four.csv}, rebalance: {every: 2, \
            state: 8B}, changes: [{aggregate: loop}]}
              moving: {partitioner: bisection, rebalance: {every: 1, state: 8B}}
            """;

    private static final String OF_A_SCENARIO = " --set=steps=6 --engine=sweep";

    /**
     * A command line, and the options to add to it one at a time, in each format that it has. A plus joins the words of
     * one trial, and an at sign stands for the folder of the inputs.
     */
    private static final String TRIALS = """
            compare @s.yaml | --per-rank --changes --html=@out $
            explain @s.yaml | --variant=other --show=all --per-rank --html=@out $
            advise @s.yaml | --variant=other --all --html=@out $
            partition @s.yaml | --variant=other --as=ranks -o=@out --per-rank --html=@out $
            partition @s.yaml --as=ranks | --variant=other -o=@out --per-rank --html=@out --engine=sweep
            partition @s.yaml --as=cice -o=@written | --per-rank --html=@out
            search @s.yaml --vary=partitioner.block=[3,4],[6,4],[6,8],[2,2] | --variant=other --nodes=2 --ranks=4 \
            --other-ranks=1 $
            search @s.yaml --vary=partitioner.block=[3,4],[6,4],[6,8],[2,2] --nodes=2 | --goal=node_hours --top=1 \
            --tie=900% --shard=1/2 --merge=@s.yaml
            search @s.yaml --vary=partitioner.block=[3,4],[6,4] | --vary=threads=1,2 --as=ranks -o=@out --html=@out
            search @s.yaml --vary=partitioner.block=[3,4],[6,4] --shard=1/2 | --as=ranks -o=@out --html=@out
            place @s.yaml | --variant=other --as=rankfile -o=@out --html=@out $
            place @s.yaml --as=rank_order | --variant=other -o=@out --html=@out
            rebalance @s.yaml | --variant=moving --every=3 --html=@out $
            calibrate @s.yaml | --html=@out -o=@out --per-rank $
            weigh @s.yaml -o=@written --timer=work | --variant=other --from=@again.csv --on=j $
            weigh @s.yaml --timer=work | -o=@out
            weigh @s.yaml -o=@written | --timer=work
            scale @s.yaml | --variant=other --ranks=1,2,4 --target=99 --all --html=@out $
            scale @runs.txt | --variant=other --ranks=1,2,4 --target=64 --html=@out $
            profile @ranks.csv | --all --per-rank
            export @s.yaml | --as=dot
            export @s.yaml --as=trace | --variant=other -o=@out $
            export @s.yaml --as=goal | --variant=other -o=@out $
            init -o=@written | --from=ocean --ranks=2 --steps=9 --water=present
            init @mask.txt -o=@written | --ranks=2 --steps=9 --water=2 --variable=v --type=int32be --size=4,1 \
            --log=@ranks.csv --kmt=@mask.txt --grid=@mask.txt
            init @mask.txt -o=@written --log=@ranks.csv | --steps=9
            init @row.graph -o=@written | --ranks=2 --water=2 --variable=v --type=int32be --size=4,1
            init @ice_in -o=@written | --ranks=3 --water=2 --variable=v --type=int32be --size=4,4 --kmt=@mask.txt \
            --grid=@mask.txt
            init @run -o=@written | --ranks=3 --kmt=@mask.txt --machine=ethernet --field=ice=@mask.txt --log=@ranks.csv
            init @mask.txt -o=@written | --machine=ethernet --field=ice=@mask.txt
            record --mpicc=none true | -o=@mask.txt --library=@library
            record --library=@library | --mpicc=none
            init @mask.txt -o=@written | --partition=@mask.txt
            tune @run | --partition=@mask.txt
            tune @case | --counts=atm=3 --nodes=3 --ranks=3 --machine=ethernet --mask=@mask.txt --size=4,4 --html=@out
            tune @run | --counts=atm=3
            tune @run | --nodes=2 --ranks=1 --kmt=@mask.txt --grid=@mask.txt --machine=ethernet \
            --field=ice=@mask.txt -o=@run --html=@out --water=2 --variable=v --type=int32be --size=4,4
            tune @wrf | --nodes=2 --ranks=2 --kmt=@mask.txt --grid=@mask.txt --machine=ethernet --water=2 \
            --variable=v --type=int32be --size=4,4 --field=ice=@mask.txt
            init @wrf/namelist.input -o=@written | --ranks=3 --log=@ranks.csv --steps=9 --kmt=@mask.txt
            init @mask.txt -o=@mask.txt | -o=@out
            list |
            probe --from=@osu.txt | -o=@out --node=@osu.txt --ranks-per-node=8 --ranks=4 --mpi=mpj --launcher=env \
            --wrap=env --repeats=2 --timeout=9
            probe --node=@osu.txt | --from=@osu.txt
            """;

    /** No two real runs take the same time, so these trials say what has to appear. */
    private static final String REPLAYS = """
            --set=steps=7+--format=json | "steps": 7
            --engine=sweep | cannot queue
            --variant=none | unknown variant
            --repeats=2 | median of 2 runs
            --per-rank | by rank
            --show=operations | Message sizes
            --html=@out | <html
            --mpi=mpj | MPJ
            --launcher=false | status 1
            --wrap=false | status 1
            """;

    /** These act only inside a job, where ReplayCommandTest watches them. */
    private static final List<String> INSIDE_A_JOB = List.of("--work", "--no-warm-up", "--probe", "--timeout");

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTheInputs() throws IOException {
        String small = IntStream.range(0, 90).mapToObj(n -> ",part" + n).collect(Collectors.joining());
        String times = IntStream.range(0, 90).mapToObj(n -> ",0.00" + n + 1).collect(Collectors.joining());
        Map<String, String> files = Map.of(
                "s.yaml",
                SCENARIO,
                "one.yaml",
                SCENARIO.replaceFirst("(?s)variants:.*", ""),
                "ranks.csv",
                "rank,total,work" + small + "\n0,9,3" + times + "\n1,9,4" + times + "\n",
                "again.csv",
                "rank,work\n0,5\n1,7\n",
                "four.csv",
                "rank,total,work\n0,7,1\n1,7,2\n2,7,1\n3,7,3\n",
                "runs.txt",
                "PARAMETER p\nPOINTS 2 4 8\nREGION solver\nMETRIC time\nDATA 8\nDATA 4\nDATA 2\n",
                "mask.txt",
                "0 1\n2 2\n",
                "row.graph",
                "3 2\n2\n1 3\n2\n",
                "ice_in",
                "&grid_nml kmt_type = 'none' /\n&domain_nml nprocs = 2, nx_global = 2, ny_global = 2 /\n",
                "osu.txt",
                "# OSU MPI Latency Test v7.1\n# Size Latency (us)\n8 2.00\n1024 2.10\n1048576 107.00\n");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Files.writeString(
                Files.createDirectory(folder.resolve("run")).resolve("ice_in"),
                "&setup_nml npt = 2 /\n&grid_nml kmt_type = 'none' /\n&domain_nml nprocs = 2, nx_global"
                        + " = 2, ny_global = 2, block_size_x = 1, block_size_y = 2 /\n");
        CoupledFolders.mct(folder.resolve("case"), "atm=64@0 cpl=64@0 ice=32@0 lnd=32@32 ocn=64@64", true);
        Files.writeString(
                Files.createDirectory(folder.resolve("wrf")).resolve("namelist.input"),
                "&domains time_step = 60, e_we = 90, e_sn = 90, nproc_x = 2, nproc_y = 2 /\n");
    }

    /** The status, standard output and the files written, and then standard error. */
    private static List<String> outcome(String line) throws IOException {
        Outputs run = Outputs.of((Object[]) line.replace("@", folder + "/").split("[ +]+"));
        var result = new StringBuilder(run.status() + "\n" + run.out());
        for (Path file : List.of(folder.resolve("out"), folder.resolve("written"))) {
            result.append(Files.exists(file) ? file + Files.readString(file) : "");
            Files.deleteIfExists(file);
        }
        return List.of(result.toString(), run.err());
    }

    private static CommandSpec command(String line) {
        return Main.commandLine().getSubcommands().get(line.split(" ", 2)[0]).getCommandSpec();
    }

    private static Stream<String[]> rows(String table) {
        return table.replace(" $", OF_A_SCENARIO).lines().map(row -> row.split(" \\| ?", -1));
    }

    private static List<String> options(String[] row) {
        return row[1].isEmpty() ? List.of() : List.of(row[1].split(" "));
    }

    private static String name(String trial) {
        return trial.replaceFirst("=.*", "");
    }

    @TestFactory
    Stream<DynamicTest> eachOptionActsOrSaysWhyNot() {
        return rows(TRIALS)
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    List<String> plain = outcome(row[0]);
                    List<String> silent = new ArrayList<>();
                    boolean hasFormats = command(row[0]).findOption("--format") != null;
                    for (String format : hasFormats ? List.of("", " --format=json", " --format=csv") : List.of("")) {
                        List<String> without = outcome(row[0] + format);
                        if (!format.isEmpty() && isSilent("--format", plain, without)) {
                            silent.add(format);
                        }
                        for (String option : options(row)) {
                            if (isSilent(name(option), without, outcome(row[0] + format + " " + option))) {
                                silent.add(option + format);
                            }
                        }
                    }
                    assertThat(silent).as("the options that %s ignores", row[0]).isEmpty();
                }));
    }

    private static boolean isSilent(String option, List<String> without, List<String> with) {
        return with.get(0).equals(without.get(0)) && !with.get(1).contains(option);
    }

    @TestFactory
    Stream<DynamicTest> eachOptionOfAReplayActs() throws IOException {
        Programs.requireMpi("native");
        Programs.requireMpi("mpj");
        String line = "replay @one.yaml ";
        String plain = outcome(line).toString();
        return rows(REPLAYS)
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    assertThat(plain).startsWith("[0").doesNotContain(row[1]);
                    assertThat(outcome(line + row[0]).toString()).contains(row[1]);
                }));
    }

    @Test
    void noOptionIsLeftOut() throws IOException {
        Set<String> tried = new HashSet<>();
        rows(TRIALS)
                .forEach(row -> Stream.concat(options(row).stream(), Stream.of("--format"))
                        .forEach(option -> tried.add(command(row[0]).name() + " " + name(option))));
        rows(REPLAYS)
                .flatMap(row -> Stream.of(row[0].split("\\+")))
                .forEach(option -> tried.add("replay " + name(option)));
        assertThat(Files.readString(
                        Path.of("src/test/java/org/ballastsim/cli/internal/command/ReplayCommandTest.java")))
                .contains(INSIDE_A_JOB);
        INSIDE_A_JOB.forEach(option -> tried.add("replay " + option));
        assertThat(Main.commandLine().getSubcommands().values().stream()
                        .map(CommandLine::getCommandSpec)
                        .flatMap(command -> command.options().stream()
                                .filter(option -> !option.usageHelp() && !option.versionHelp())
                                .map(option -> command.name() + " " + option.shortestName())))
                .hasSizeGreaterThan(100)
                .isSubsetOf(tried);
    }
}
