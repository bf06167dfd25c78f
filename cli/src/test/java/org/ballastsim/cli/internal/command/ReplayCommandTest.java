package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.ballastsim.mpi.internal.job.LaunchedJob;
import org.ballastsim.mpi.internal.job.MeasuredRuns;
import org.ballastsim.mpi.internal.job.RankPrograms;
import org.ballastsim.mpi.internal.library.MpiLibraries;
import org.ballastsim.mpi.internal.rank.ReplayOptions;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.internal.analysis.Cause;
import org.ballastsim.simulator.internal.analysis.Causes;
import org.ballastsim.simulator.internal.analysis.Waits;
import org.ballastsim.simulator.internal.replay.Handshakes;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays over both real MPIs. These tests assert counts, orders and faults; benchmarks/replay.py looks at times. */
@Timeout(180)
public class ReplayCommandTest {
    public static final String PAIR = """
            domain: {grid: [2]}
            phases: [{compute: work, cost: 1ms}, {halo: edge, bytes: 1000}, {allreduce: sum}]
            machine: {network: {latency: 1us, bandwidth: 5GB/s}}
            partitioner: {type: cartesian, layout: [2]}
            """;

    private final String usualTemporaryFolder = System.getProperty("java.io.tmpdir");
    private Path folder;
    private Path scratch;

    @BeforeEach
    void useFoldersWithBlanks(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("my runs"));
        scratch = Files.createDirectory(temporary.resolve("scratch space"));
        System.setProperty("java.io.tmpdir", scratch.toString());
    }

    @AfterEach
    void nothingIsLeft() {
        System.setProperty("java.io.tmpdir", usualTemporaryFolder);
        assertThat(scratch).isEmptyDirectory();
        assertThat(ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
                .noneMatch(command -> command.contains(scratch.toString()));
    }

    private Path scenario(String text) throws IOException {
        return Files.writeString(folder.resolve("s.yaml"), text);
    }

    private Outputs replay(String mpi, String text, String... options) throws IOException {
        Programs.requireMpi(mpi);
        return Outputs.of(Stream.concat(
                        Stream.of("replay", scenario(text), "--mpi=" + mpi),
                        Stream.concat(
                                Arrays.stream(options),
                                Arrays.toString(options).contains("--format")
                                        ? Stream.empty()
                                        : Stream.of("--format=json")))
                .toArray());
    }

    @ParameterizedTest
    @CsvSource({"native, 2", "native, 7", "mpj, 2", "mpj, 7"})
    void everyKindOfPhaseMovesWhatTheSimulationCounts(String mpi, int ranks) throws IOException {
        String text = """
                domain: {grid: [14, 6], boundary: {x: cyclic, y: tripole}}
                steps: 2
                machine: {call: 1us, copy: 1GB/s, network: {latency: 1us, bandwidth: 5GB/s}}
                ranks: %d
                partitioner: {type: hilbert, block: [2, 3]}
                phases:
                  - {halo: split, messages: 3, bytes: 100, levels: 1 + step}
                  - {stencil: large, bytes: 50000}
                  - {region: sums, phases: [{allreduce: a, bytes: 5001}, {barrier: b}, {reduce: r}, {scan: s}]}
                  - {compute: '$(work); `it`', cost: 1us}
                  - {scan: lines, along: x}
                  - region: moves
                    repeat: 2
                    phases: [{broadcast: b, bytes: 100000}, {gather: g, bytes: 33}, {scatter: s, bytes: 20000},
                             {alltoall: a, bytes: 7}, {global_field: f, levels: i}]
                variants:
                  all: {changes: [{overlap: [split, large]}]}
                  exchanges: {changes: [{remove: [sums, moves]}]}
                """.formatted(ranks);
        Outputs run = replay(mpi, text, "--work=sleep", "--repeats=1");
        assertThat(run.status()).as(run.err()).isZero();
        JsonNode simulated =
                Outputs.of("compare", scenario(text), "--format=json").json().at("/variants/1");
        assertThat(simulated.get("messages").asInt()).isPositive();
        assertThat(run.json().findValues("received")).hasSize(2).allSatisfy(received -> {
            assertThat(received.get("messages")).isEqualTo(simulated.get("messages"));
            assertThat(received.get("bytes")).isEqualTo(simulated.get("bytes"));
        });
        assertThat(run.json().at("/variants/0/collective_calls").toString().replace("\"", ""))
                .isEqualTo("{barrier:2,allreduce:2,reduce:2,scan:2,"
                        + "broadcast:4,gather:4,scatter:4,alltoall:4,allgather:4}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"native", "mpj"})
    void aWaitTravelsDownAChainOfSleepingRanksAndIsTracedBack(String mpi) throws IOException {
        Programs.requireMpi(mpi);
        Study study = Study.of(Scenario.parse("""
                domain: {grid: [16]}
                steps: 16
                phases:
                  - {compute: even, cost: 10ms}
                  - {compute: hiccup, cost: 400ms * (cell == 0 and step == 0)}
                  - {halo: edge}
                machine: {network: {latency: 1us, bandwidth: 5GB/s}}
                partitioner: {type: cartesian, layout: [16]}
                """));
        var job = new LaunchedJob(MpiLibraries.named(mpi), List.of(), List.of(), 60, warning -> {}, line -> {});
        StudyRunner runner = study.internal();
        PreparedRun prepared = runner.builder().prepare(runner.scenario().variant(null));
        MeasuredRuns measured = MeasuredRuns.make(
                        List.of(new RankPrograms(prepared.schedule(), prepared.machine())),
                        1,
                        job,
                        new ReplayOptions(true, 3, true),
                        done -> {})
                .get(0);
        Consumer<Timeline> medianRun = timeline -> measured.play(measured.median(), timeline);

        assertThat(stepOfLongestWait(medianRun))
                .isEqualTo(stepOfLongestWait(timeline -> runner.replay(prepared, timeline)))
                .isEqualTo(IntStream.range(0, 15).toArray());
        Causes causes = runner.diagnose(prepared, medianRun, () -> 1).analysis().causes();
        assertThat(causes.all().get(0)).extracting(Cause::path, Cause::rank).containsExactly("hiccup", 0);
        assertThat(causes.all().get(0).longTerm())
                .isGreaterThan(causes.all().get(0).shortTerm());
    }

    /** For the ranks from 1 on. */
    private static int[] stepOfLongestWait(Consumer<Timeline> run) {
        var waits = new Waits(16, Handshakes.NONE);
        long[] longest = new long[16];
        int[] steps = new int[16];
        run.accept((step, timeStep, entry, exit) -> {
            if (waits.find(step, entry, exit)) {
                IntStream.range(0, 16)
                        .filter(rank -> waits.lengths()[rank] > longest[rank])
                        .forEach(rank -> {
                            longest[rank] = waits.lengths()[rank];
                            steps[rank] = timeStep;
                        });
            }
        });
        return Arrays.copyOfRange(steps, 1, 16);
    }

    @Test
    void moreSpinningRanksThanCoresAreInconclusive() throws IOException {
        int ranks = Runtime.getRuntime().availableProcessors() + 1;
        assumeTrue(ranks <= 16, "this would start too many ranks");
        Outputs run = replay(
                "native", PAIR, "--set=domain.grid=[16]", "--set=partitioner.layout=[" + ranks + "]", "--format=text");
        assertThat(run.out())
                .contains("\"default\" is inconclusive: the machine is oversubscribed", "predicted  measured");
        assertThat(run.err()).contains("--work sleep");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            native | 111 | rank 1: java.lang.IllegalStateException: the cable is cut
            mpj | 111 | rank 1: java.lang.IllegalStateException: the cable is cut
            native | 222 | the job ended with status 77
            mpj | 222 | the job ended with status 77
            native | 333 | the job hangs
            mpj | 333 | ranks 0, 1 are in "edge"
            native | 444 | rank 0: in "edge", byte 443 of 444 from rank 1 is not what was sent
            """)
    void aRankThatGoesWrongEndsTheJob(String mpi, int bytes, String message) throws IOException {
        Outputs run = replay("faulty-" + mpi, PAIR, "--set=phases.edge.bytes=" + bytes, "--timeout=3");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }

    @Test
    void longWorkIsNoHangAndAVariantThatCannotRunIsListed() throws IOException {
        Outputs run = replay("mpj", PAIR + """
                variants:
                  slow: {changes: [{speed_up: work, by: 1 / 4000}]}
                  huge: {partitioner: hilbert, ranks: 100000}
                """, "--timeout=2", "--repeats=1", "--work=sleep");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.json().at("/variants/0/time_s").asDouble()).isGreaterThan(3.9);
        assertThat(run.json().at("/variants/0/phases/0/predicted_mean_s").asDouble())
                .isEqualTo(4);
        assertThat(run.json().at("/variants/1/error").asText()).contains("--launcher");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --launcher=no-such-launcher | 1 | no-such-launcher
            --launcher=true | 1 | but no result
            --wrap=env BALLAST_MPI_LIBRARY=/no/libmpi.so | 1 | BALLAST_MPI_LIBRARY names no MPI library
            --repeats=0 | 2 | --repeats
            --work=nap | 2 | spin, sleep
            """)
    void aJobThatCannotStartSaysWhy(String option, int status, String message) throws IOException {
        Outputs run = replay("native", PAIR, option);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(message);
        assertThat(Path.of("").toAbsolutePath()).isDirectoryNotContaining("glob:**/ballast-[0-9]*");
    }

    /** The launcher "true" starts nothing, which is enough to see what is said beforehand. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --show=causes --format=json                   | --show has no effect
            --show=all --format=csv                       | --show has no effect
            --wrap=                                       | --wrap has no effect
            --probe --set=machine.network.latency=9us     | --set machine.network.latency has no effect
            --probe --set=placement=folded                | --set placement has no effect
            --probe --set=partitioner.layout=[1]          | --probe has no link to measure
            --probe --work=sleep                          | cannot go with --work sleep
            """)
    void aReplaySaysWhatCannotAct(String options, String message) throws IOException {
        assertThat(replay("native", PAIR, ("--launcher=true " + options).split(" "))
                        .err())
                .contains(message);
    }

    @Test
    void optionsThatActAreNotWarnedOf() throws IOException {
        assertThat(replay(
                                "native",
                                PAIR,
                                "--launcher=true",
                                "--format=text",
                                "--show=causes",
                                "--probe",
                                "--set=machine.call=1us",
                                "--wrap=env")
                        .err())
                .contains("but no result")
                .doesNotContain("warning");
    }

    @Test
    void anEmptyLauncherLeavesTheRanksHere() throws IOException {
        Outputs run = replay("mpj", PAIR, "--launcher= ", "--repeats=1", "--no-warm-up");
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).contains("--launcher has no effect");
    }

    @Test
    void mpjRefusesALauncher() throws IOException {
        Outputs run = replay("mpj", PAIR, "--launcher=true");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("takes no --launcher");
    }

    @Test
    void aProbeThatMeasuresCannotChooseItsRanksPerNode() {
        assertThat(Outputs.of("probe", "--launcher=true", "--ranks-per-node=6").err())
                .contains("--ranks-per-node has no effect");
    }

    @Test
    void aLauncherThatDoesNotMatchTheLibraryIsNamed() throws IOException {
        Programs.require("mpich", "mpirun.mpich");
        Outputs run = replay("native", PAIR, "--wrap=env BALLAST_MPI_LIBRARY=libmpich.so.12");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("the job has 1 rank and not 2", "another MPI than MPICH");
    }

    @ParameterizedTest
    @ValueSource(strings = {"native", "mpj"})
    void aProbeWritesAMachineThatScenariosCanName(String mpi) throws IOException {
        Programs.requireMpi(mpi);
        Path machine = folder.resolve("this machine.yaml");
        assertThat(Outputs.of("probe", "--mpi", mpi, "--repeats=1", "-o", machine)
                        .out())
                .contains("within a node");
        Function<String, JsonNode> predict = bytes -> assertDoesNotThrow(() -> Outputs.of(
                        "compare",
                        scenario(PAIR),
                        "--format=json",
                        "--set=machine=" + machine,
                        "--set=phases.edge.bytes=" + bytes)
                .json()
                .at("/variants/0/transfer_s"));
        assertThat(predict.apply("8").asDouble())
                .isStrictlyBetween(0.0, predict.apply("100MB").asDouble());
    }

    @Test
    void aProbeInTheSameJobNeedsNoMachine() throws IOException {
        JsonNode run = replay("native", PAIR.replaceFirst("machine.*\n", ""), "--probe", "--repeats=1")
                .json();
        assertThat(run.at("/variants/0/phases/1/predicted_mean_s").asDouble()).isPositive();
    }

    @Test
    void aPreloadedProfilerSeesTheCalls() throws Exception {
        Programs.require("eztrace", "eztrace");
        Programs.require("otf2-tools", "otf2-print");
        Outputs run = replay(
                "native",
                PAIR,
                "--set=steps=7",
                "--repeats=1",
                "--no-warm-up",
                "--wrap=eztrace -t openmpi -o '" + folder + "'");
        assertThat(run.status()).as(run.err()).isZero();
        Process print = new ProcessBuilder(
                        "otf2-print",
                        folder.resolve("java_trace/eztrace_log.otf2").toString())
                .redirectErrorStream(true)
                .start();
        List<String> events = print.inputReader().lines().toList();
        // The run that checks the messages, and the timed one, each have seven steps on two ranks.
        assertThat(events)
                .filteredOn(line -> line.matches("MPI_ISEND .*Length: 1000,.*"))
                .hasSize(28);
        assertThat(events)
                .filteredOn(line -> line.matches("MPI_COLLECTIVE_END .*"))
                .hasSize(28)
                .allMatch(line -> line.contains("ALLREDUCE"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"native", "mpj"})
    void aRebalancedRunMovesItsCells(String mpi) throws IOException {
        String text = """
        domain: {grid: [4]}
        steps: 4
        phases: [{compute: work, cost: 1ms + 2ms * (cell == 0 and step > 0)}, {halo: edge, bytes: 10}]
        machine: {network: {latency: 1us, bandwidth: 5GB/s}}
        ranks: 2
        partitioner: hilbert
        rebalance: {every: 2, state: 5000B}
        """;
        Outputs run = replay(mpi, text, "--work=sleep", "--repeats=1");
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.json().findValue("received").get("bytes").asInt()).isEqualTo(4 * 2 * 10 + 5000);
    }
}
