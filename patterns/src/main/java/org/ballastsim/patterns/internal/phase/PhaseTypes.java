package org.ballastsim.patterns.internal.phase;

import java.util.ArrayList;
import java.util.List;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.internal.plugin.Registry;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Step;

/** The list of phase types. */
public final class PhaseTypes {
    /** The key that makes a group. It is no plug-in, since only the script can hold phases. */
    public static final String REGION = "region";

    public static final List<String> REGION_KEYS = List.of("phases", "sequential");

    private PhaseTypes() {}

    public static Registry<PhaseType> registry() {
        List<PhaseType> builtIn = new ArrayList<>(
                List.of(new ComputePhase(), new HaloPhase(), new StencilPhase(), new GlobalFieldPhase()));
        builtIn.addAll(CollectivePhase.all());
        builtIn.addAll(List.of(new ScanPhase(), new ExchangePhase(), new RunPhase(), new CouplePhase()));
        return new Registry<>("phase type", PhaseType.class, builtIn);
    }

    /** An allreduce of one number, by the default algorithm. */
    public static Step sum(PhaseLabel label, int ranks) {
        return CollectivePhase.all().get(0).step(label, Algorithms.RECURSIVE_DOUBLING, ranks, 1, Double.BYTES);
    }
}
