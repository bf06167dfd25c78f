package org.ballastsim.patterns.internal.phase;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.ballastsim.simulator.internal.schedule.AllToAll;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Operation;
import org.ballastsim.simulator.internal.schedule.PairwiseRound;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** Gives every rank the whole of a field. */
public final class GlobalFieldPhase extends NamedPlugin implements CollectiveType {
    /** The size of a whole field below which MPICH gathers by Bruck's algorithm, by default. */
    private static final int SHORT_FIELD = 81_920;

    public GlobalFieldPhase() {
        super(
                "global_field",
                "every rank sends the cells it owns to every other",
                "fields",
                "levels",
                "bytes",
                "algorithm");
    }

    @Override
    public List<Part> parts(BuiltInRequest request) {
        String algorithm = algorithm(request.options());
        Payload payload = Payload.of(request);
        Partition partition = request.partition();
        return Part.perStep(payload.levels().variesWithStep(), step -> {
            double[] owned = partition.sumByRank(payload.bytes(step, partition.patchCells()));
            return List.of(new Step.Collective(
                    request.label(),
                    rounds(algorithm, owned),
                    Dependence.EVERYONE,
                    Optional.of(new Operation(CollectiveCall.ALLGATHER, rank -> owned[rank]))));
        });
    }

    @Override
    public List<String> algorithms() {
        return List.of(Algorithms.DIRECT, Algorithms.PAIRWISE, Algorithms.RING, Algorithms.BRUCK, Algorithms.AUTO);
    }

    static List<Traffic> rounds(String algorithm, double[] owned) {
        int ranks = owned.length;
        return switch (algorithm) {
            case Algorithms.DIRECT -> List.of(new AllToAll(owned, true));
            case Algorithms.PAIRWISE -> Algorithms.pairwise(ranks, rank -> owned[rank], true);
            // In round k, each rank passes on the part of the rank k behind it.
            case Algorithms.RING ->
                IntStream.range(0, ranks - 1)
                        .<Traffic>mapToObj(k ->
                                PairwiseRound.shift(ranks, 1, rank -> owned[Math.floorMod(rank - k, ranks)], true))
                        .toList();
            case Algorithms.BRUCK -> bruck(owned);
            default -> rounds(Arrays.stream(owned).sum() < SHORT_FIELD ? Algorithms.BRUCK : Algorithms.RING, owned);
        };
    }

    /** Each rank sends 1, 2, 4, ... back the parts that it has so far, which start with its own. */
    private static List<Traffic> bruck(double[] owned) {
        int ranks = owned.length;
        double[] before = new double[2 * ranks + 1];
        for (int n = 0; n < 2 * ranks; n++) {
            before[n + 1] = before[n] + owned[n % ranks];
        }
        return Algorithms.bits(ranks)
                .<Traffic>mapToObj(bit -> PairwiseRound.shift(
                        ranks, -bit, rank -> before[rank + Math.min(bit, ranks - bit)] - before[rank], true))
                .toList();
    }
}
