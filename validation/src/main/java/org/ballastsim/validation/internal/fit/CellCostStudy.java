package org.ballastsim.validation.internal.fit;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/** Recovers what each cell costs from the time that each rank was measured to take. */
public final class CellCostStudy {
    private CellCostStudy() {}

    /**
     * Fits the ranks' times to some fields, besides 1 and {@code wet}.
     *
     * @param from a profile with each rank's times; by default the variant's measured file
     * @param timer the timer to take from it; by default the time outside MPI
     */
    public static CellCosts weigh(
            StudyRunner runner, VariantSpec variant, @Nullable Path from, @Nullable String timer, List<String> fields) {
        PartitionedVariant partitioned = runner.guarded(() -> runner.builder().partition(variant));
        var place = new Place(new Source("--on", null), 0, "");
        return CellCosts.recover(
                partitioned,
                times(runner, partitioned, from, timer),
                Stream.concat(Stream.of("wet", "1"), fields.stream())
                        .distinct()
                        .map(field -> Setting.ofText(place, field))
                        .toList());
    }

    /**
     * Each rank's seconds in one step. Unless the variant says otherwise, the profile covers as many as the scenario.
     */
    private static double[] times(
            StudyRunner runner, PartitionedVariant partitioned, @Nullable Path from, @Nullable String timer) {
        Optional<Measured> measured = Measured.of(runner, partitioned);
        Profile profile = Optional.ofNullable(from)
                .map(file -> ModelPacks.readProfile(InputFile.of(file), runner.log()::warning))
                .or(() -> measured.flatMap(Measured::profile))
                .orElseThrow(() -> new BadInputException(
                        "name a profile with --from, or give the variant one, as in measured: {file: ipm.xml}"));
        String name = Objects.requireNonNullElse(
                timer, profile.regions().size() == 1 ? profile.names().get(0) : Profile.COMPUTE);
        Region region = profile.find(name)
                .orElseThrow(() -> new BadInputException(
                        profile.file() + ": " + Wording.unknown("--timer", name, profile.names())));
        if (region.byRank().size() != partitioned.ranks() || !(region.min() >= 0)) {
            throw new BadInputException(profile.file() + ": " + Wording.quote(name) + " has times for "
                    + Wording.count(region.byRank().size(), "single rank")
                    + ", but one from 0 up is needed for each of the variant's "
                    + partitioned.ranks());
        }
        return region.byRank().stream()
                .mapToDouble(time -> time
                        / partitioned.steps()
                        / measured.map(Measured::scale).orElse(1.0))
                .toArray();
    }
}
