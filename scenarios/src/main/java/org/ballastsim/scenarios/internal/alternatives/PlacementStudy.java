package org.ballastsim.scenarios.internal.alternatives;

import java.util.ArrayList;
import java.util.List;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.PlacementSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;

/** Compares the placements of one variant's ranks on its nodes. */
public final class PlacementStudy {
    private static final String AS_GIVEN = "as given";

    private final StudyRunner runner;
    private final VariantSpec variant;

    public PlacementStudy(StudyRunner runner, VariantSpec variant) {
        this.runner = runner;
        this.variant = variant;
        if (variant.ranksPerNode() == 1) {
            runner.log().warning("each rank has a node to itself; give machine.ranks_per_node");
        }
    }

    /** Compares the three fixed placements and the optimised one, after the variant's own if that is a file. */
    public Comparison compare() {
        PartitionedVariant partitioned = runner.guarded(() -> runner.builder().partition(variant));
        List<VariantSpec> variants = new ArrayList<>();
        variant.layout()
                .placement()
                .filter(PlacementSpec.InFile.class::isInstance)
                .ifPresent(file -> variants.add(variant.named(AS_GIVEN)));
        Placements.FIXED.forEach(
                name -> variants.add(placed(new PlacementSpec.Named(name)).named(name)));
        variants.add(placed(new PlacementSpec.Optimised()).named("optimised"));
        return Study.compareThese(
                runner,
                variants,
                each -> variant.layout().partitioner().simulates()
                        ? runner.builder().prepare(each)
                        : runner.builder().prepare(partitioned.with(each)));
    }

    /**
     * The name in the comparison of the placement that is run today. An optimised one is yet to be put into practice.
     */
    public String today() {
        PlacementSpec own = variant.layout().placement().orElse(PlacementSpec.IN_ORDER);
        return own instanceof PlacementSpec.Named named
                ? named.name()
                : own instanceof PlacementSpec.InFile ? AS_GIVEN : Placements.FIXED.get(0);
    }

    /** The run with the variant's own placement, or if it names none with the optimised one. */
    public PreparedRun chosen() {
        return runner.guarded(() ->
                runner.builder().prepare(placed(variant.layout().placement().orElse(new PlacementSpec.Optimised()))));
    }

    private VariantSpec placed(PlacementSpec placement) {
        return variant.with(variant.layout().with(placement));
    }
}
