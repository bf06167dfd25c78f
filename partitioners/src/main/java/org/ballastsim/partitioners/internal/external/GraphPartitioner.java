package org.ballastsim.partitioners.internal.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.balance.Weights;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.process.Executables;
import org.ballastsim.simulator.internal.process.ProcessTree;

/** Has METIS or Scotch cut the graph of the wet cells. */
public record GraphPartitioner(GraphProgram program) implements Partitioner {
    @Override
    public String name() {
        return program.word();
    }

    @Override
    public String description() {
        return "calls " + program.names().get(0) + " for short cuts"
                + (program == GraphProgram.METIS ? "; balances several weights at once" : "");
    }

    @Override
    public List<String> keys() {
        return List.of(Weights.KEY, "imbalance");
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Path executable = program.names().stream()
                .flatMap(name -> Executables.find(name).stream())
                .findFirst()
                .orElseThrow(() ->
                        new RunFailure(program.names().get(0) + " is not on the PATH; install it with: apt install "
                                + name() + " (bisection needs no program)"));
        int ranks = request.ranks();
        Setting imbalance = request.options().getOr("imbalance", "3%");
        double tolerance = request.scope().amount(imbalance, Quantity.NUMBER);
        if (tolerance >= 1) {
            throw imbalance.error("this is how far a rank may exceed the mean, as in 3%");
        }
        var graph = new WetGraph(request);
        if (program == GraphProgram.SCOTCH && graph.kindsOfWeight() > 1) {
            throw request.options().require(Weights.KEY).error("Scotch balances one weight; add them up, or use metis");
        } else if (ranks > graph.cells().length || (ranks > 1 && graph.arcs() == 0)) {
            throw request.options()
                    .error(name() + " needs a wet cell for each rank, and links between them; use bisection");
        }
        int[] parts = ranks == 1 ? new int[graph.cells().length] : run(executable, graph, ranks, tolerance);
        int[] rankOfCell = new int[request.domain().cells()];
        Arrays.fill(rankOfCell, Partition.UNOWNED);
        IntStream.range(0, parts.length).forEach(vertex -> rankOfCell[graph.cells()[vertex]] = parts[vertex]);
        return Partition.byCell(ranks, rankOfCell);
    }

    private int[] run(Path executable, WetGraph graph, int ranks, double imbalance) {
        try (var job = new ProcessTree(Path.of(System.getProperty("java.io.tmpdir")), false)) {
            try (var out = new PrintWriter(Files.newBufferedWriter(job.folder().resolve(GraphProgram.GRAPH)))) {
                program.write(graph, out);
            }
            ProcessBuilder command = new ProcessBuilder(Stream.concat(
                                    Stream.of(executable.toString()), program.arguments(ranks, imbalance).stream())
                            .toList())
                    .directory(job.folder().toFile());
            GraphProgram.makeRepeatable(command.environment());
            Process process = job.start(command);
            String said = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            Path result = job.folder().resolve(GraphProgram.result(ranks));
            int status = process.onExit().join().exitValue();
            if (status == 0 && Files.exists(result)) {
                try (Stream<String> lines = Files.lines(result)) {
                    int[] parts = program.parts(lines);
                    if (parts.length == graph.cells().length
                            && Arrays.stream(parts).allMatch(part -> part >= 0 && part < ranks)) {
                        return parts;
                    }
                }
            }
            throw new RunFailure(executable + " gave no whole partition, and ended with status " + status + ": "
                    + said.substring(Math.max(0, said.length() - 300)).replaceAll("\\s+", " "));
        } catch (IOException | NumberFormatException failure) {
            throw new RunFailure("cannot run " + executable + ": " + failure);
        }
    }
}
