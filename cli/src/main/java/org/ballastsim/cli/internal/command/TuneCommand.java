package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.Subcommand;
import org.ballastsim.cli.internal.option.ModelOptions;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.formats.internal.trace.Traces;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.coupled.CoupledCases;
import org.ballastsim.models.internal.pack.coupled.Timing;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.TuningPage;
import org.ballastsim.scenarios.internal.document.ScenarioWriter;
import org.ballastsim.scenarios.internal.init.RunFolders;
import org.ballastsim.scenarios.internal.run.StudyLog;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.layout.LayoutTuner;
import org.ballastsim.validation.internal.layout.LayoutTuning;
import org.ballastsim.validation.internal.learn.RecordedRuns;
import org.ballastsim.validation.internal.tune.TunedScenario;
import org.ballastsim.validation.internal.tune.Tuner;
import org.ballastsim.validation.internal.tune.Tuning;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ballast tune}. */
@Command(name = "tune", description = "Find the best setting from a model's run folders, with its gain and a range.")
final class TuneCommand extends Subcommand {
    @Parameters(
            paramLabel = "RUN",
            arity = "1..*",
            description = "A folder as the model left it, its file of settings, or a recording. The first is today's.")
    private List<Path> runs = new ArrayList<>();

    @Option(names = "--nodes", paramLabel = "N", description = "The budget in nodes.")
    private @Nullable Integer nodes;

    @Option(
            names = "--ranks",
            paramLabel = "N",
            description = "The budget in ranks; by default those of the first run.")
    private @Nullable Integer ranks;

    @Option(
            names = "--counts",
            paramLabel = "COMPONENT=LIST",
            description = "The ranks that a component of a coupled model may have, as in atm=675,1350 or ocn=x64.")
    private Map<String, String> counts = new LinkedHashMap<>();

    @Mixin
    private ModelOptions model = new ModelOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Write the scenario, the model's settings and a page there.")
    private @Nullable Path output;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with maps and a timeline.")
    private @Nullable Path html;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Override
    protected int run() {
        Map<String, Integer> budget = budget();
        var log = new StudyLog(monitor()::warning, monitor()::progress);
        boolean isRecorded = Traces.isOne(runs.get(0));
        warnOfUnused("--partition", !isRecorded, "this is no recording");
        if (!isRecorded && ModelPacks.driverOf(runs.get(0)).isPresent()) {
            return tuneLayout(budget, log);
        }
        warnOfUnused("--counts", true, "this is not the run of a coupled model");

        InitOptions options = model.with(
                Path.of(""),
                ranks == null ? OptionalInt.empty() : OptionalInt.of(ranks),
                Optional.empty(),
                log::warning);
        RunFolders folders = isRecorded
                ? RecordedRuns.read(runs, model.partitions(), options)
                : RunFolders.read(runs, Optional.empty(), log::warning);
        model.unusedByRecordings()
                .forEach(option -> warnOfUnused(option, isRecorded, "--partition gives the cells of a recording"));
        List<Path> inputs = folders.runs().stream()
                .flatMap(run -> RunFiles.in(run.settings().resolveSibling("")).stream())
                .toList();
        try (OutputFile folder = output == null ? null : new OutputFile(output, true, inputs)) {
            Tuning tuning = OutputFile.writeAfter(
                    html,
                    inputs,
                    () -> Tuner.tune(folders, options, budget, log::progress),
                    (result, out) -> TuningPage.of(result).write(out));
            if (folder != null) {
                write(tuning, folder);
            }
            format.print(tuning, out());
            sayWritten("best/ and next/");
            return status(tuning.calibration().comparison());
        }
    }

    private int tuneLayout(Map<String, Integer> budget, StudyLog log) {
        CoupledCases cases = CoupledCases.read(runs, ModelPacks::driverOf, log::warning);
        model.aboutCells()
                .forEach(option ->
                        warnOfUnused(option, true, "the components of a coupled model are known by their times"));
        warnOfUnused(
                "--machine",
                cases.today()
                        .settings()
                        .ranksPerNode()
                        .equals(OptionalInt.of(model.node().ranks())),
                "only the size of its nodes counts here, and the case has the same");
        var request = new LayoutTuner.Request(budget, counts, model.node());
        List<Path> inputs = cases.all().stream()
                .flatMap(one -> Stream.concat(
                        Stream.concat(Stream.of(one.source()), RunFiles.in(one.source()).stream()),
                        one.timing().map(Timing::file).stream()))
                .toList();
        try (OutputFile folder = output == null ? null : new OutputFile(output, true, inputs)) {
            LayoutTuning tuning = OutputFile.writeAfter(
                    html,
                    inputs,
                    () -> LayoutTuner.tune(cases, request),
                    (result, out) -> TuningPage.of(result).write(out));
            if (folder != null) {
                folder.write("scenario.yaml", out -> out.print(tuning.scenario().yaml()));
                write(tuning.best().settings(), "best", folder);
                write(tuning.cheapest().settings(), "cheapest", folder);
                write(tuning.next().map(Map.Entry::getKey).orElse(tuning.best()).settings(), "next", folder);
                folder.write("report.html", out -> TuningPage.of(tuning).write(out));
                folder.commit();
            }
            format.print(tuning, out());
            sayWritten("best/, cheapest/ and next/");
            return ExitStatus.OK;
        }
    }

    private void sayWritten(String parts) {
        if (format == Format.TEXT && output != null) {
            out().println("Wrote " + Wording.printable(output.toString()) + ", with the settings in " + parts + ".");
        }
    }

    private Map<String, Integer> budget() {
        if (nodes != null && ranks != null) {
            throw new BadInputException("give the budget as --nodes or as --ranks, and not as both");
        } else if (Objects.requireNonNullElse(nodes, Objects.requireNonNullElse(ranks, 1)) < 1) {
            throw new BadInputException(
                    (nodes == null ? "--ranks" : "--nodes") + ": expected a whole number from 1 up");
        }
        return nodes != null ? Map.of("nodes", nodes) : ranks != null ? Map.of("ranks", ranks) : Map.of();
    }

    private static void write(Tuning tuning, OutputFile folder) {
        folder.write("scenario.yaml", out -> {
            out.println("# Written by ballast tune, with the fitted costs.");
            ScenarioWriter.write(TunedScenario.whole(tuning), folder.staging(), out);
        });

        write(tuning.best().settings(), "best", folder);
        write(tuning.next().orElse(tuning.best()).settings(), "next", folder);
        folder.write("report.html", out -> TuningPage.of(tuning).write(out));
        folder.commit();
    }

    private static void write(NewSettings settings, String part, OutputFile folder) {
        settings.files().forEach((name, text) -> folder.write(part + "/" + name, out -> out.print(text)));
        if (!settings.notes().isEmpty()) {
            folder.write(part + "/notes.txt", out -> settings.notes().forEach(out::println));
        }
    }
}
