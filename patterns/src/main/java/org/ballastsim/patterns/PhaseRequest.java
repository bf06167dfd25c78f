package org.ballastsim.patterns;

import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.schedule.Label;
import org.ballastsim.simulator.schedule.Step;

/** All that a phase type is told. Ballast implements this interface, and may add to it. */
public interface PhaseRequest {
    /** What the phase's steps should carry. */
    Label label();

    /** The phase's keys and their values. */
    Setting options();

    /** Reads options as expressions. */
    Scope scope();

    Domain domain();

    Partition partition();

    /** How many ranks share a node, which they fill in order. */
    int ranksPerNode();

    /** Work of so many seconds for each patch, and once more for each rank, with the variant's threads and scale. */
    Step work(double[] byPatch, double perRank);
}
