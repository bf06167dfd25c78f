package org.ballastsim.patterns.internal.schedule;

import java.util.Arrays;
import java.util.Optional;
import org.ballastsim.patterns.internal.phase.ComputePhase;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.internal.expression.Namespace;

/** Adds up each rank's work from its rectangles, without a look at their cells, for a bound on a run's time. */
public final class RoughLoads {
    private RoughLoads() {}

    /**
     * Each rank's seconds over a run. Empty unless the patches are rectangles, and the scope has a table of each cost.
     */
    public static Optional<double[]> of(Script script, int steps, ScheduleBuilder builder, RankCores cores) {
        Partition partition = builder.partition();
        double[] loads = new double[partition.ranks()];
        for (PhaseSite site : PhaseSite.allIn(script.phases(), steps, builder.scope())) {
            if (site.is(Phase.Single::computes) && site.frequency().runs() > 0) {
                Optional<double[]> seconds = seconds((Phase.Single) site.phase(), builder, cores);
                if (seconds.isEmpty()) {
                    return Optional.empty();
                }
                Arrays.setAll(loads, rank -> loads[rank] + site.frequency().runs() * seconds.get()[rank]);
            }
        }
        return Optional.of(loads);
    }

    private static Optional<double[]> seconds(Phase.Single phase, ScheduleBuilder builder, RankCores cores) {
        Partition partition = builder.partition();
        var scope = (Namespace) builder.scope();
        Formula perPatch = ComputePhase.perPatch(phase.options(), scope, builder.shapes());
        Formula perRank = scope.uniform(phase.options().getOr("per_rank", "0"), Quantity.TIME);
        boolean plain = phase.type() instanceof ComputePhase
                && !phase.modifiers().balanced()
                && !perPatch.variesWithStep()
                && !perRank.variesWithStep();
        return partition
                .rectangles()
                .filter(any -> plain)
                .flatMap(patches -> scope.roughSums(phase.options().getOr("cost", "0"), patches))
                .map(byPatch -> {
                    double[] fixed = perPatch.sums(0, builder.shapes().occupied());
                    Arrays.setAll(byPatch, patch -> byPatch[patch] + fixed[patch]);
                    return cores.seconds(partition, byPatch, perRank.amount(0), phase.isThreaded());
                });
    }
}
