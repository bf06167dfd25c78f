package org.ballastsim.scenarios.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.ballastsim.scenarios.internal.spec.ComponentSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.schedule.RankSet;

/**
 * A component of a coupled run, on its ranks.
 *
 * @param own its scenario, partitioned for those ranks, if it has one and some phase runs it
 */
public record Component(
        ComponentSpec spec,
        int first,
        int count,
        int stride,
        int threads,
        RankSet ranks,
        Optional<PartitionedVariant> own) {
    private Component(ComponentSpec spec, int first, int count, int stride, int threads) {
        this(spec, first, count, stride, threads, RankSet.of(first, count, stride), Optional.empty());
    }

    /**
     * Places a variant's components. If a study has put the variant on another number of ranks, they grow or shrink
     * in proportion.
     */
    static List<Component> allIn(VariantSpec variant, OptionalInt ranks) {
        Scope scope = variant.parameters().scope(ranks);
        List<Component> stated = variant.workload().components().stream()
                .map(spec -> place(spec, scope))
                .toList();
        int job = end(stated);
        if (stated.isEmpty() || ranks.orElse(job) == job) {
            return stated;
        }
        Setting asked = variant.layout().ranks().orElseThrow();
        if (variant.written().all().find("ranks").equals(Optional.of(asked))) {
            throw asked.error("the components end after " + Wording.count(job, "rank")
                    + "; make the two agree, or leave this out");
        }
        return stated.stream()
                .map(component -> component.scaled(ranks.getAsInt(), job))
                .toList();
    }

    private static Component place(ComponentSpec spec, Scope scope) {
        Setting keys = spec.keys();
        int count = scope.count(keys.require("ranks"), 1);
        int first = scope.count(keys.getOr("first_rank", "0"), 0);
        int stride = scope.count(keys.getOr("stride", "1"), 1);

        Limits.ranks(first + (count - 1.0) * stride + 1, keys.place());
        return new Component(spec, first, count, stride, scope.count(spec.threads(), 1));
    }

    private Component scaled(long ranks, int job) {
        int from = (int) (first * ranks / job);
        int to = (int) (end() * ranks / job);
        return new Component(spec, from, Math.max(1, (to - from + stride - 1) / stride), stride, threads);
    }

    /** The ranks of the job. */
    static int end(List<Component> components) {
        return components.stream().mapToInt(Component::end).max().orElse(0);
    }

    /** The rank after its last. */
    public int end() {
        return first + (count - 1) * stride + 1;
    }

    public String name() {
        return spec.name();
    }

    Component with(PartitionedVariant partitioned) {
        return new Component(spec, first, count, stride, threads, ranks, Optional.of(partitioned));
    }
}
