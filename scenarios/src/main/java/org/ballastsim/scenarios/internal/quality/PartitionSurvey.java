package org.ballastsim.scenarios.internal.quality;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.RunFailure;

/**
 * The partitions of a scenario.
 *
 * @param name the scenario's
 * @param variants those that could be made
 * @param failures why each of the others could not, by its name
 */
public record PartitionSurvey(String name, List<PartitionQuality> variants, Map<String, RuntimeException> failures) {
    /** Of one variant, or all. If none can be made, the first refusal is thrown. */
    public static PartitionSurvey of(StudyRunner runner, Optional<String> only) {
        List<PartitionQuality> made = new ArrayList<>();
        Map<String, RuntimeException> failures = new LinkedHashMap<>();
        for (VariantSpec variant : runner.scenario().variants(only)) {
            try {
                made.add(runner.guarded(
                        () -> PartitionQuality.of(runner.builder().partition(variant))));
            } catch (BadInputException | RunFailure failure) {
                failures.put(variant.name(), failure);
            }
        }
        if (made.isEmpty()
                && failures.values().stream()
                                .map(RuntimeException::getMessage)
                                .distinct()
                                .count()
                        == 1) {
            throw failures.values().iterator().next();
        }
        return new PartitionSurvey(runner.scenario().name(), made, failures);
    }
}
