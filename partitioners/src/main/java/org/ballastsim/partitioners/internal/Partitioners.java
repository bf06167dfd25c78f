package org.ballastsim.partitioners.internal;

import java.util.List;
import org.ballastsim.partitioners.Partitioner;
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
                        new FilePartitioner()));
    }
}
