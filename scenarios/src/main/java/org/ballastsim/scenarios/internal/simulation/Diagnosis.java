package org.ballastsim.scenarios.internal.simulation;

import java.util.List;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Efficiency;

/** A variant, and all that was found out about its run. */
public record Diagnosis(
        PreparedRun prepared,
        RunTotals totals,
        Analysis analysis,
        Efficiency efficiency,
        List<ComponentTimes> components) {}
