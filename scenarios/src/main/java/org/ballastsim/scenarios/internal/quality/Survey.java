package org.ballastsim.scenarios.internal.quality;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.RunFailure;

/**
 * The partitions of a scenario.
 *
 * @param name the scenario's
 * @param variants those that could be made
 * @param failures why each of the others could not, by its name
 */
public record Survey(String name, List<Quality> variants, Map<String, RuntimeException> failures) {
    /** Of one variant, or all. If none can be made, the first refusal is thrown. */
    public static Survey of(Plan plan, Optional<String> only) {
        List<Quality> made = new ArrayList<>();
        Map<String, RuntimeException> failures = new LinkedHashMap<>();
        for (Variant variant : plan.variants(only)) {
            try {
                made.add(plan.guarded(() -> Quality.of(plan, variant)));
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
        return new Survey(plan.name(), made, failures);
    }
}
