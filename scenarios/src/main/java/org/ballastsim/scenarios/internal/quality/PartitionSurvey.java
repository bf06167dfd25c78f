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

/** The partitions of a scenario's variants, and by their names why the other variants could not be partitioned. */
public record PartitionSurvey(String name, List<PartitionQuality> variants, Map<String, RuntimeException> failures) {
    /** Partitions one variant, or all. If all are refused for one reason, that refusal is thrown. */
    public static PartitionSurvey of(StudyRunner runner, Optional<String> only) {
        List<PartitionQuality> made = new ArrayList<>();
        Map<String, RuntimeException> failures = new LinkedHashMap<>();
        for (VariantSpec variant : runner.scenario().variants(only)) {
            try {
                made.add(runner.guarded(() ->
                        PartitionQuality.of(runner.builder().partition(variant).requireOwnCells())));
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
