package org.ballastsim.scenarios.internal.run;

import java.util.function.Consumer;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.simulator.internal.Wording;

/** Warns where a short run has more than its share of a phase that runs only every so many steps. */
public final class RarePhases {
    /**
     * Up to this many times its share, a phase is not worth a warning in a run that is not scaled to a measured one.
     */
    private static final double NOTICEABLE = 1.1;

    private RarePhases() {}

    /** For a run whose time a study reports. */
    public static void warn(PreparedRun run, Consumer<String> warnings) {
        warn(run.partitioned(), run.script(), NOTICEABLE, warnings);
    }

    /** Step 0 has every phase, so a rare one counts for too much unless the steps are a multiple of its interval. */
    public static void warn(PartitionedVariant partitioned, Script script, double allowed, Consumer<String> warnings) {
        int steps = partitioned.steps();
        PhaseSite.allIn(script.phases(), steps, partitioned.scope()).stream()
                .filter(site -> site.frequency().repeats() > 0
                        && steps % site.frequency().every() != 0)
                .filter(site -> site.frequency().runs()
                                / site.frequency().repeats()
                                * site.frequency().every()
                        > allowed * steps)
                .findFirst()
                .ifPresent(site -> warnings.accept(site.phase().options().place() + ": "
                        + Wording.quote(site.phase().path())
                        + " runs every " + site.frequency().every() + " steps, so it counts for too much in a run of "
                        + Wording.count(steps, "step") + "; make steps a multiple of that"));
    }
}
