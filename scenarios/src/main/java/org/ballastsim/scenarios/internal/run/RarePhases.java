package org.ballastsim.scenarios.internal.run;

import java.util.function.Consumer;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.replay.Frequency;

/** Warns where a short run has more or less than its share of a phase that runs only every so many steps. */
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

    /** A rare phase counts for too much or too little unless the steps are a multiple of its interval. */
    public static void warn(PartitionedVariant partitioned, Script script, double allowed, Consumer<String> warnings) {
        int steps = partitioned.steps();
        PhaseSite.allIn(script.phases(), steps, partitioned.scope()).stream()
                .filter(site -> site.frequency().repeats() > 0
                        && steps % site.frequency().every() != 0)
                .filter(site -> Math.max(share(site.frequency()), 1 / share(site.frequency())) > allowed)
                .findFirst()
                .ifPresent(site -> warnings.accept(site.phase().options().place() + ": "
                        + Wording.quote(site.phase().path())
                        + " runs every " + site.frequency().every() + " steps, so it counts for too "
                        + (share(site.frequency()) > 1 ? "much" : "little") + " in a run of "
                        + Wording.count(steps, "step") + "; make steps a multiple of that"));
    }

    private static double share(Frequency frequency) {
        return frequency.runs() / frequency.repeats() * frequency.every() / frequency.steps();
    }
}
