package org.ballastsim.scenarios.internal;

import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Efficiency;

/** A variant, and all that was found out about its run. */
public record Diagnosis(Setup setup, Tally tally, Analysis analysis, Efficiency efficiency) {}
