package org.ballastsim.partitioners.internal.registry;

import java.util.ArrayList;
import java.util.List;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.bisection.BisectionPartitioner;
import org.ballastsim.partitioners.internal.curve.CurvePartitioner;
import org.ballastsim.partitioners.internal.external.FilePartitioner;
import org.ballastsim.partitioners.internal.external.GraphPartitioner;
import org.ballastsim.partitioners.internal.external.GraphProgram;
import org.ballastsim.partitioners.internal.tiling.CartesianPartitioner;
import org.ballastsim.partitioners.internal.tuned.TunedPartitioner;
import org.ballastsim.simulator.internal.plugin.Registry;

/** The list of partitioners. */
public final class Partitioners {
    private Partitioners() {}

    /** The general partitioners, those that follow some models, and those of users' jars. */
    public static Registry<Partitioner> registry(List<? extends Partitioner> ofModels) {
        List<Partitioner> builtIn = new ArrayList<>(List.of(
                new CartesianPartitioner(),
                CurvePartitioner.HILBERT,
                CurvePartitioner.MORTON,
                new BisectionPartitioner(),
                new TunedPartitioner(),
                new GraphPartitioner(GraphProgram.METIS),
                new GraphPartitioner(GraphProgram.SCOTCH)));
        builtIn.addAll(ofModels);
        builtIn.add(new FilePartitioner());
        return new Registry<>("partitioner", Partitioner.class, builtIn);
    }
}
