package org.ballastsim.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.scenarios.internal.Cut;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.fit.CellCosts;
import org.ballastsim.validation.internal.fit.Measured;
import org.ballastsim.validation.internal.profile.Profile;
import org.ballastsim.validation.internal.profile.Profiles;
import org.ballastsim.validation.internal.profile.Region;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast weigh}. */
@Command(
        name = "weigh",
        description = "Recover each cell's cost from each rank's measured time, as a field to balance.")
final class WeighCommand extends Subcommand {
    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

    @Option(names = "--variant", paramLabel = "NAME", description = "The variant that ran; by default the first.")
    private @Nullable String variant;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "A profile with each rank's times; by default the variant's measured file.")
    private @Nullable Path from;

    @Option(
            names = "--timer",
            paramLabel = "NAME",
            description = "A timer with no waiting in it; by default the time outside MPI.")
    private @Nullable String timer;

    @Option(
            names = "--on",
            paramLabel = "FIELD",
            description = "A field or expression that may explain the times, besides 1 and wet. May be repeated.")
    private List<String> fields = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The field to write, in microseconds a step.")
    private Path output = Path.of("");

    @Override
    public Integer call() {
        try (var monitor = new ConsoleMonitor(err())) {
            Plan plan = scenario.study(monitor).internal().plan();
            try (var file = new OutputFile(
                    output,
                    false,
                    Stream.concat(plan.inputs().stream(), Stream.ofNullable(from))
                            .toList())) {
                Cut cut = plan.guarded(() -> plan.cut(plan.variant(variant)));
                var place = new Place(new Source("--on", null), 0, "");
                CellCosts costs = CellCosts.recover(
                        cut,
                        times(plan, cut, monitor),
                        Stream.concat(Stream.of("wet", "1"), fields.stream())
                                .distinct()
                                .map(field -> Setting.ofText(place, field))
                                .toList());
                file.write(out -> IntStream.range(0, cut.domain().cells())
                        .forEach(cell ->
                                out.println((float) (1e6 * costs.seconds().applyAsDouble(cell)))));
                file.commit();
                monitor.clear();
                out().printf(
                                Locale.ROOT,
                                "cost: %s%nThat explains %.1f%% of the variance between ranks; the rest is"
                                        + " spread over each rank's cells.%n",
                                costs.rates().entrySet().stream()
                                        .map(rate -> String.format(
                                                Locale.ROOT,
                                                "%.5gus * (%s)",
                                                1e6 * rate.getValue(),
                                                Wording.printable(rate.getKey())))
                                        .collect(Collectors.joining(" + ")),
                                100 * costs.explained());
                out().println("To balance it, add the field measured_us: {file: "
                        + Setting.ofText(place, output.toString()) + "}, and use cost: 1us * measured_us.");
            }
        }
        return Main.OK;
    }

    /** For one step. Unless the variant says otherwise, the profile covers as many as the scenario. */
    private double[] times(Plan plan, Cut cut, Monitor monitor) {
        Optional<Measured> measured = Measured.of(plan, plan.variant(variant), cut, monitor::warning);
        Profile profile = Optional.ofNullable(from)
                .map(file -> Profiles.read(InputFile.of(file), monitor::warning))
                .or(() -> measured.flatMap(Measured::profile))
                .orElseThrow(() -> new BadInputException(
                        "name a profile with --from, or give the variant one, as in measured: {file: ipm.xml}"));
        String name = Objects.requireNonNullElse(
                timer, profile.regions().size() == 1 ? profile.names().get(0) : Profile.COMPUTE);
        Region region = profile.find(name)
                .orElseThrow(() -> new BadInputException(
                        profile.file() + ": " + Wording.unknown("--timer", name, profile.names())));
        if (region.byRank().size() != cut.partition().ranks() || !(region.min() >= 0)) {
            throw new BadInputException(profile.file() + ": " + Wording.quote(name) + " has times for "
                    + Wording.count(region.byRank().size(), "single rank")
                    + ", but one from 0 up is needed for each of the variant's "
                    + cut.partition().ranks());
        }
        return region.byRank().stream()
                .mapToDouble(time -> time
                        / cut.span().steps()
                        / measured.map(Measured::scale).orElse(1.0))
                .toArray();
    }
}
