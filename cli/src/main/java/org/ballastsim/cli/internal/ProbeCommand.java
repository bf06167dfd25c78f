package org.ballastsim.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.ballastsim.mpi.internal.Ensemble;
import org.ballastsim.mpi.internal.Joined;
import org.ballastsim.report.internal.MachineFile;
import org.ballastsim.validation.internal.Probe;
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

    @Override
    public Integer call() {
        try (var monitor = new ConsoleMonitor(err())) {
            return mpi.with(main(), monitor, err(), ensemble -> {
                if (output == null) {
                    MachineFile.write(measure(ensemble, monitor), out());
                    return Main.OK;
                }
                try (var file = new OutputFile(output, false, List.of())) {
                    Probe probe = measure(ensemble, monitor);
                    file.write(text -> MachineFile.write(probe, text));
                    file.commit();
                    MachineFile.summary(probe, out());
                }
                return Main.OK;
            });
        }
    }

    private Probe measure(Ensemble ensemble, ConsoleMonitor monitor) {
        Probe probe = Probe.measure(
                ensemble,
                Objects.requireNonNullElse(ranks, ensemble instanceof Joined job ? job.size() : 2),
                mpi.repeats(),
                done -> monitor.progress("probing", done));
        probe.doubts().forEach(doubt -> monitor.warning("the probe is inconclusive: " + doubt));
        if (probe.network().isEmpty()) {
            monitor.warning("all ranks were on one node, so its figures stand in for the network; --launcher can place"
                    + " them on two");
        }
        monitor.clear();
        return probe;
    }
}
