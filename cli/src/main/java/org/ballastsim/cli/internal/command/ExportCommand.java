package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.report.internal.export.ExportForm;
import org.ballastsim.report.internal.export.NetCdfExport;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ballast export}. */
@Command(name = "export", description = "Write the timeline, the maps, the schedule or the rank graph for other tools.")
final class ExportCommand extends ScenarioCommand {
    @Option(names = "--variant", paramLabel = "NAME", description = "The variant to export; by default the first.")
    private @Nullable String variant;

    @Option(
            names = "--as",
            paramLabel = "FORM",
            required = true,
            description = "trace (for Perfetto), otf2 (for Vampir and Scalasca), goal (for LogGOPSim),"
                    + " smpi (for SimGrid), netcdf (the maps), dot or graphml.")
    private ExportForm form = ExportForm.TRACE;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            description = "The file to write, or for otf2 and smpi a new folder; by default standard output.")
    private @Nullable Path output;

    @Override
    protected int run() {
        boolean isFolder = form == ExportForm.SMPI || form == ExportForm.OTF2;
        if (isFolder && output == null) {
            throw new BadInputException("--as " + form.name().toLowerCase(Locale.ROOT)
                    + " writes a file for each rank; name a new folder with -o");
        }
        if (form == ExportForm.NETCDF) {
            return writeMaps();
        }
        return runner().guarded(() -> {
            Supplier<PreparedRun> prepare = () -> runner().builder().prepare(variant(variant));
            if (isFolder) {
                try (var folder = new OutputFile(Objects.requireNonNull(output), true, inputs(Stream.empty()))) {
                    if (form == ExportForm.SMPI) {
                        ExportForm.writeSmpi(runner(), prepare.get(), folder::write);
                    } else {
                        ExportForm.writeOtf2(runner(), prepare.get(), folder::writeBytes);
                    }
                    folder.commit();
                }
            } else {
                writeOrPrint(output, inputs(Stream.empty()), prepare, (run, out) -> form.write(runner(), run, out));
            }
            return ExitStatus.OK;
        });
    }

    private int writeMaps() {
        if (output == null) {
            throw new BadInputException("--as netcdf is not text; name a file with -o");
        }
        try (var file = new OutputFile(output, false, inputs(Stream.empty()))) {
            Explanation explanation = Study.explainOne(runner(), variant);
            file.writeBytes(out -> NetCdfExport.write(explanation, out));
            file.commit();
        }
        return ExitStatus.OK;
    }
}
