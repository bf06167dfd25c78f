package org.ballastsim.partitioners.internal;

import java.util.List;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.cice.CicePartitioner;
import org.ballastsim.partitioners.internal.outside.GraphPartitioner;
import org.ballastsim.partitioners.internal.outside.GraphProgram;
import org.ballastsim.partitioners.internal.tiling.FmsPartitioner;
import org.ballastsim.partitioners.internal.tiling.NemoPartitioner;
import org.ballastsim.partitioners.internal.tuned.TunedPartitioner;
import org.ballastsim.simulator.internal.Registry;

/** The list of partitioners. */
public final class Partitioners {
    private Partitioners() {}

    public static Registry<Partitioner> registry() {
        return new Registry<>(
                "partitioner",
                Partitioner.class,
                List.of(
                        new CartesianPartitioner(),
                        new CurvePartitioner(new HilbertCurve()),
                        new CurvePartitioner(new MortonCurve()),
                        new BisectionPartitioner(),
                        new TunedPartitioner(),
                        new GraphPartitioner(GraphProgram.METIS),
                        new GraphPartitioner(GraphProgram.SCOTCH),
                        new CicePartitioner(),
                        new FmsPartitioner(),
                        new NemoPartitioner(),
                        new FilePartitioner()));
    }
}
