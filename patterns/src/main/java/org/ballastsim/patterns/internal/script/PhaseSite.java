package org.ballastsim.patterns.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.internal.replay.Frequency;

/** A phase or region of a script, with the regions round it, innermost first, and how often it runs. */
public record PhaseSite(Phase phase, List<Phase.Region> around, Frequency frequency) {
    /** Each region comes before what is in it. */
    public static List<PhaseSite> allIn(List<Phase> phases, int steps, Scope scope) {
        List<PhaseSite> sites = new ArrayList<>();
        collect(phases, List.of(), new Frequency(steps), scope, sites);
        return sites;
    }

    private static void collect(
            List<Phase> phases, List<Phase.Region> around, Frequency outer, Scope scope, List<PhaseSite> sites) {
        for (Phase phase : phases) {
            Frequency frequency = outer.inside(phase.repeat(scope), phase.every(scope), phase.at(scope));
            sites.add(new PhaseSite(phase, around, frequency));
            if (phase instanceof Phase.Region region) {
                collect(
                        region.phases(),
                        Stream.concat(Stream.of(region), around.stream()).toList(),
                        frequency,
                        scope,
                        sites);
            }
        }
    }

    /** Whether it is no region, and passes a test. */
    public boolean is(Predicate<Phase.Single> test) {
        return phase instanceof Phase.Single single && test.test(single);
    }

    /** The nearest region round it that repeats. */
    public Optional<Phase.Region> loop(Scope scope) {
        return around.stream().filter(region -> region.repeat(scope) > 1).findFirst();
    }
}
