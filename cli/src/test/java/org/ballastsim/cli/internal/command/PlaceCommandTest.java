package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaceCommandTest {
    /** Eight ranks in a row on two nodes. Neighbours send each other 1,000 bytes. */
    private static final String ROW = """
            domain: {grid: [8]}
            phases: [{halo: edge, corners: false, bytes: 1000}]
            machine:
              ranks_per_node: 4
              network: {latency: 5us, bandwidth: 1GB/s, overhead: 1us}
              node: {latency: 1us, bandwidth: 10GB/s, overhead: 100ns}
            ranks: 8
            partitioner: cartesian
            """;

    @TempDir
    Path folder;

    private Outputs run(String command, String... options) throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), ROW);
        return Outputs.of(Stream.concat(Stream.of(command, scenario), Arrays.stream(options))
                .toArray());
    }

    private static double[] column(Outputs run, String key) throws IOException {
        return run.json().get("variants").findValues(key).stream()
                .mapToDouble(JsonNode::asDouble)
                .toArray();
    }

    /** A periodic square with a cell for each rank, and the ranks in random order. */
    private Outputs shuffled(int side, int ranksPerNode, String... more) throws IOException {
        List<String> ranks = IntStream.range(0, side * side)
                .mapToObj(Integer::toString)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(ranks, new Random(side));
        return run(
                "place",
                Stream.concat(
                                Stream.of(
                                        "--format=json",
                                        "--set=domain={grid: [" + side + ", " + side
                                                + "], boundary: {x: cyclic, y: cyclic}}",
                                        "--set=ranks=" + side * side,
                                        "--set=machine.ranks_per_node=" + ranksPerNode,
                                        "--set=partitioner={type: file, file: "
                                                + Files.write(folder.resolve("part"), ranks) + "}"),
                                Arrays.stream(more))
                        .toArray(String[]::new));
    }

    @Test
    void theBytesThatLeaveANodeAreThoseOfTheLinksThatAreCut() throws IOException {
        assertThat(column(run("place", "--format=json"), "off_node_max_bytes")).containsExactly(1000, 7000, 4000, 1000);
        Outputs three = run("compare", "--format=json", "--set=placement=smp", "--set=machine.ranks_per_node=3");
        assertThat(column(three, "off_node_max_bytes")).containsExactly(2000);
        assertThat(column(three, "off_node_mean_bytes")[0]).isCloseTo(4000.0 / 3, within(1e-6));
        assertThat(column(three, "off_node_min_bytes")).containsExactly(1000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            smp         | 0,1,2,3 4,5,6,7
            round_robin | 0,2,4,6 1,3,5,7
            folded      | 0,3,4,7 1,2,5,6
            """)
    void whatIsWrittenReadsBackAsTheSameRun(String name, String nodes) throws IOException {
        Path file = folder.resolve("MPICH_RANK_ORDER");
        assertThat(run("place", "--set=placement=" + name, "--as=rank_order", "-o" + file)
                        .out())
                .contains("MPICH_RANK_REORDER_METHOD=3");
        assertThat(Files.readAllLines(file)).containsExactly(nodes.split(" "));
        assertThat(run("compare", "--set=placement=" + file).out())
                .contains("leaving a node")
                .isEqualTo(run("compare", "--set=placement=" + name).out());
    }

    @Test
    void aRankFileNamesNodesAndSlots() throws IOException {
        assertThat(run("place", "--set=placement=folded", "--as=rankfile").out().lines())
                .hasSize(8)
                .startsWith("rank 0=+n0 slot=0", "rank 1=+n1 slot=0", "rank 2=+n1 slot=1", "rank 3=+n0 slot=1");
    }

    @Test
    void aRankFileHasACoreForEachThreadAndItsCommandSaysWhereTheHostsComeFrom() throws IOException {
        Outputs run = run("place", "--set=placement=folded", "--set=threads=3", "--as=rankfile");
        assertThat(run.out().lines())
                .startsWith("rank 0=+n0 slot=0-2", "rank 1=+n1 slot=0-2", "rank 2=+n1 slot=3-5")
                .endsWith("rank 7=+n0 slot=9-11");
        assertThat(run.err())
                .contains(
                        "batch job that has 2 whole nodes, with at least 12 cores",
                        "--nodes=2 --ntasks-per-node=4 --cpus-per-task=3",
                        "mpirun -n 8 -x OMP_NUM_THREADS=3 --rankfile FILE",
                        "--map-by rankfile:file=FILE",
                        "--hostfile");
    }

    @Test
    void theCommandForAnOrderFillsTheNodesAndHasACoreForEachThread() throws IOException {
        assertThat(run("place", "--set=placement=smp", "--set=ranks=6", "--set=threads=2", "--as=rank_order")
                        .err())
                .contains("srun --nodes=2 --ntasks-per-node=4 --cpus-per-task=2 --ntasks=6 --distribution=plane=4");
    }

    @Test
    void anOrderMayHaveRangesAndComments() throws IOException {
        Path file = Files.writeString(folder.resolve("order"), "# by hand\n0-1, 7-6\n2-5\n");
        assertThat(run("place", "--set=placement=" + file, "--as=rank_order").out())
                .isEqualTo("0,1,6,7\n2,3,4,5\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0-6     | it lists 7 ranks, but the variant has 8
            0-8     | there is no rank 8
            0-6,3   | rank 3 comes a second time
            0-6,7x  | neither a rank nor a range
            """)
    void aBadOrderIsRefused(String content, String message) throws IOException {
        Outputs run = run("compare", "--set=placement=" + Files.writeString(folder.resolve("order"), content));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("order", message);
    }

    @ParameterizedTest
    @CsvSource({"16, 4", "20, 4", "32, 8", "30, 6", "48, 4"})
    void theOptimisedPlacementFindsTheSquareTilesOfAShuffledGrid(int side, int tile) throws IOException {
        Outputs run = shuffled(side, tile * tile);
        assertThat(column(run, "off_node_mean_bytes")[3]).isBetween(4000.0 * tile, 1.1 * 4000 * tile);
        double[] times = column(run, "time_s");
        assertThat(times[3]).isEqualTo(Arrays.stream(times).min().orElseThrow());
    }

    @Test
    void itIsNeverWorseEvenWhereTheNetworkIsFasterThanANode() throws IOException {
        double[] times = column(run("place", "--format=json", "--set=machine.node.latency=1ms"), "time_s");
        assertThat(times[3]).isEqualTo(times[1]).isLessThan(times[0]);
    }

    /** Square tiles that lie on the torus as they do in the grid make one hop each. */
    @Test
    void itHeedsTheTopology() throws IOException {
        Outputs run = shuffled(16, 16, "--set=machine.topology={type: torus, size: [4, 4], hop_latency: 1us}");
        assertThat(column(run, "byte_hops")[3]).isLessThan(1.3 * 16 * 16_000);
    }

    @Test
    void nodesThatAreNotFullGetAMethodInsteadOfAFile() throws IOException {
        assertThat(run("place", "--set=placement=folded", "--set=ranks=5", "--as=rank_order")
                        .err())
                .contains("is folded", "METHOD=2");
    }
}
