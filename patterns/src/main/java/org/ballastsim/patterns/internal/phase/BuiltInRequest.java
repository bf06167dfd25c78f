package org.ballastsim.patterns.internal.phase;

import java.util.Optional;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.patterns.internal.halo.Ghosts;
import org.ballastsim.patterns.internal.halo.HaloShape;
import org.ballastsim.simulator.internal.expression.PatchShapes;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Step;

/** What a built-in phase type is told, beyond what a plug-in is. */
public interface BuiltInRequest extends PhaseRequest {
    PhaseLabel label();

    /** The ghost cells of a halo of this shape, which are found once for all phases that share it. */
    Ghosts ghosts(HaloShape shape);

    PatchShapes shapes();

    int ranksPerNode();

    @Override
    Step work(double[] byPatch, double perRank);

    /** The factor on a rank's work. */
    double scale(int rank);

    /** Empty unless the scenario has components. */
    Optional<Coupling> coupling();
}
