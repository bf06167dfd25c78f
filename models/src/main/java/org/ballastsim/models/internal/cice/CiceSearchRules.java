package org.ballastsim.models.internal.cice;

import java.util.List;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.simulator.input.Setting;

/** The choices of CICE's {@code domain_nml} that are worth a search. */
final class CiceSearchRules implements SearchRules {
    @Override
    public List<String> usualKeys() {
        return List.of("distribution_type", "block", "processor_shape");
    }

    /** Only two of the distributions heed the shape. */
    @Override
    public List<String> choices(String key, Setting options) {
        return switch (key) {
            case "distribution_type" -> Distributions.NAMES;
            case "distribution_wght" -> BlockWork.KINDS;
            case "processor_shape" ->
                List.of("cartesian", "rake")
                                .contains(options.getOr("distribution_type", "cartesian")
                                        .text())
                        ? RankGrid.SHAPES
                        : RankGrid.SHAPES.subList(0, 1);
            default -> List.of();
        };
    }

    @Override
    public boolean dependsOnOthers(String key) {
        return key.equals("processor_shape");
    }
}
