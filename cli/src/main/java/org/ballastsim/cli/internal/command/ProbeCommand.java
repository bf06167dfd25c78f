package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.Subcommand;
import org.ballastsim.cli.internal.option.MpiOptions;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.mpi.internal.job.JoinedJob;
import org.ballastsim.mpi.internal.job.MpiJob;
import org.ballastsim.report.internal.measurement.MachineFile;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.validation.internal.probe.Probe;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast probe}. */
@Command(name = "probe", description = "Measure this machine's links over real MPI, and write a machine file.")
final class ProbeCommand extends Subcommand {
    @Mixin
    private MpiOptions mpi = new MpiOptions();

    @Option(
            names = "--ranks",
            paramLabel = "N",
            description = "2 by default. With 4 on two nodes, both links are measured.")
    private @Nullable Integer ranks;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write; by default standard output.")
    private @Nullable Path output;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Measure nothing, but read OSU's or IMB's output between nodes. May be repeated.")
    private List<Path> between = new ArrayList<>();

    @Option(names = "--node", paramLabel = "FILE", description = "The same within a node.")
    private List<Path> within = new ArrayList<>();

    @Option(names = "--ranks-per-node", paramLabel = "N", description = "Goes with those two; 1 by default.")
    private int ranksPerNode = 1;

    @Override
    protected int run() {
        if (ranksPerNode < 1) {
            throw new BadInputException("--ranks-per-node: expected at least 1, but found " + ranksPerNode);
        } else if (between.isEmpty() && within.isEmpty()) {
            return mpi.with(monitor(), err(), this::measure);
        }
        mpi.warnIfGiven(
                monitor(),
                "since --from and --node read files and start no job",
                "--ranks",
                "--mpi",
                "--launcher",
                "--wrap",
                "--repeats",
                "--timeout");
        Function<List<Path>, List<Profile>> read = files -> files.stream()
                .map(file -> ModelPacks.readProfile(InputFile.of(file), monitor()::warning))
                .toList();
        return write(() -> Probe.read(read.apply(between), read.apply(within), ranksPerNode));
    }

    private int measure(MpiJob job) {
        mpi.warnIfGiven(
                monitor(), "since it goes with --from or --node; --launcher places the ranks", "--ranks-per-node");
        int count = Objects.requireNonNullElse(ranks, job instanceof JoinedJob joined ? joined.size() : 2);
        return write(() -> Probe.measure(job, count, mpi.repeats(), monitor()));
    }

    private int write(Supplier<Probe> probing) {
        Probe probe = writeOrPrint(
                output, Stream.concat(between.stream(), within.stream()).toList(), probing, MachineFile::write);
        if (output != null) {
            MachineFile.summary(probe, out());
        }
        return ExitStatus.OK;
    }
}
