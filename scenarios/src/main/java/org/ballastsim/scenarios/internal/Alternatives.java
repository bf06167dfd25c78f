package org.ballastsim.scenarios.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Study;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Comparisons of one variant with itself, under other placements or other intervals of rebalancing. */
public final class Alternatives {

    private Alternatives() {}

    /** The three fixed placements and the optimised one, after the variant's own if that is a file. */
    public static Comparison placements(Study study, Plan plan, Variant variant, Cut cut) {
        Setting own = variant.placement();
        List<Variant> variants = Stream.concat(Placements.FIXED.stream(), Stream.of(Placements.OPTIMISED))
                .map(name -> variant.with(name, "placement", Setting.ofText(own.place(), name)))
                .collect(Collectors.toCollection(ArrayList::new));
        if (own.isMap() || !(Placements.FIXED.contains(own.text()) || Staging.isOptimised(own))) {
            variants.add(0, variant.with("as given", "placement", own));
        }
        return study.internal(variants, each -> plan.prepare(each, cut));
    }

    /** No rebalancing, the variant's threshold if it has one, and then the intervals; by default 1, 2, 3, 4, 6, 8... */
    public static Comparison intervals(Study study, Plan plan, Variant variant, List<Integer> given) {
        Setting own = variant.rebalance()
                .orElseThrow(() -> variant.settings()
                        .error("variant " + Wording.quote(variant.name()) + " is not rebalanced;"
                                + " add that, as in rebalance: {every: 6, state: 4kB}"));
        Variant never = variant.with(Variant.NEVER, "rebalance", Setting.ofText(own.place(), Variant.NEVER));
        Cut fixed = plan.guarded(() -> plan.cut(never));
        List<Variant> variants = new ArrayList<>(List.of(never));
        own.find("threshold").ifPresent(share -> variants.add(variant.with("above " + share.text(), "rebalance", own)));
        (given.isEmpty()
                        ? IntStream.concat(
                                        IntStream.range(0, 29).flatMap(n -> IntStream.of(1 << n, 3 << n)),
                                        IntStream.of(fixed.scope().count(own.getOr("every", "1"), 1)))
                                .filter(every -> every < fixed.span().steps())
                                .boxed()
                        : given.stream())
                .distinct()
                .sorted()
                .forEach(every -> variants.add(variant.with(
                        "every " + every, "rebalance", own.without("threshold").with("every", "" + every))));
        return study.internal(
                variants, each -> each.name().equals(Variant.NEVER) ? plan.prepare(each, fixed) : plan.prepare(each));
    }
}
