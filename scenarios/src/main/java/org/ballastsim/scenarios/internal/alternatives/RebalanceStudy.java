package org.ballastsim.scenarios.internal.alternatives;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.LayoutSpec;
import org.ballastsim.scenarios.internal.spec.RebalanceSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/** Compares the intervals at which one variant could be rebalanced. */
public final class RebalanceStudy {
    private RebalanceStudy() {}

    /**
     * Compares no rebalancing, the variant's threshold if it has one, and some intervals; by default 1, 2, 3, 4, 6, 8
     * and so on. Without a name, it takes the first variant that is rebalanced.
     */
    public static Comparison compare(StudyRunner runner, @Nullable String name, List<Integer> intervals) {
        VariantSpec variant = runner.scenario().variants().stream()
                .filter(each -> name == null && each.layout().rebalance().isPresent())
                .findFirst()
                .orElseGet(() -> runner.scenario().variant(name));
        LayoutSpec layout = variant.layout();
        RebalanceSpec own = layout.rebalance()
                .value()
                .orElseThrow(() -> variant.written()
                        .all()
                        .error("variant " + Wording.quote(variant.name()) + " is not rebalanced;"
                                + " add that, as in rebalance: {every: 6, state: 4kB}"));
        VariantSpec never = variant.named(RebalanceSpec.NEVER).with(layout.withRebalance(null));
        PartitionedVariant fixed = runner.guarded(() -> runner.builder().partition(never));
        List<VariantSpec> variants = new ArrayList<>(List.of(never));
        own.threshold().ifPresent(share -> variants.add(variant.named("above " + share.text())));
        Set<Integer> tried = new TreeSet<>(intervals);
        if (intervals.isEmpty()) {
            tried.add(own.interval(fixed.scope()));
            IntStream.range(0, 29).forEach(n -> tried.addAll(List.of(1 << n, 3 << n)));
            tried.removeIf(every -> every >= fixed.steps());
        }
        tried.forEach(every ->
                variants.add(variant.named("every " + every).with(layout.withRebalance(own.everySteps(every)))));
        return Study.compareThese(
                runner,
                variants,
                each -> each.equals(never)
                        ? runner.builder().prepare(fixed)
                        : runner.builder().prepare(each));
    }
}
