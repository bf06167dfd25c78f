package org.ballastsim.patterns.internal.phase;

import static org.ballastsim.patterns.internal.phase.Algorithms.AUTO;
import static org.ballastsim.patterns.internal.phase.Algorithms.BINOMIAL;
import static org.ballastsim.patterns.internal.phase.Algorithms.BRUCK;
import static org.ballastsim.patterns.internal.phase.Algorithms.DIRECT;
import static org.ballastsim.patterns.internal.phase.Algorithms.PAIRWISE;
import static org.ballastsim.patterns.internal.phase.Algorithms.RABENSEIFNER;
import static org.ballastsim.patterns.internal.phase.Algorithms.RECURSIVE_DOUBLING;
import static org.ballastsim.patterns.internal.phase.Algorithms.RING;
import static org.ballastsim.patterns.internal.phase.Algorithms.TWO_LEVEL;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.internal.schedule.AllToAll;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Dependence.Kind;
import org.ballastsim.simulator.internal.schedule.Operation;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** One of MPI's collective operations. {@code offered} is its algorithms, but for {@code auto}. */
public record CollectivePhase(String name, String description, Kind needs, List<String> offered)
        implements CollectiveType {
    // The sizes at which MPICH changes its algorithm, by default.
    private static final int SHORT_ALLREDUCE = 2048;
    private static final int SHORT_ALLTOALL = 256;
    private static final int MEDIUM_ALLTOALL = 32_768;

    static List<CollectivePhase> all() {
        return List.of(
                of(
                        "allreduce",
                        "every rank gets the sum over all",
                        Kind.EVERYONE,
                        RECURSIVE_DOUBLING,
                        RABENSEIFNER,
                        RING,
                        TWO_LEVEL),
                of(
                        "barrier",
                        "no rank goes on until all have come",
                        Kind.EVERYONE,
                        RECURSIVE_DOUBLING,
                        BRUCK,
                        TWO_LEVEL),
                of("reduce", "rank 0 gets the sum over all", Kind.DESCENDANTS, BINOMIAL, TWO_LEVEL),
                of("broadcast", "rank 0 sends the same data to all", Kind.ANCESTORS, BINOMIAL, TWO_LEVEL),
                of("gather", "rank 0 gets a part from each", Kind.DESCENDANTS, BINOMIAL),
                of("scatter", "rank 0 sends a part to each", Kind.ANCESTORS, BINOMIAL),
                of("alltoall", "every rank sends a part to every other", Kind.EVERYONE, DIRECT, PAIRWISE, BRUCK));
    }

    static CollectivePhase of(String name, String description, Kind needs, String... offered) {
        return new CollectivePhase(name, description, needs, List.of(offered));
    }

    public static String defaultBytes(String type) {
        return type.equals("barrier") ? "0" : "8";
    }

    @Override
    public List<String> algorithms() {
        return Stream.concat(offered.stream(), Stream.of(AUTO)).toList();
    }

    @Override
    public List<String> keys() {
        return List.of("bytes", "algorithm", "overlapped");
    }

    @Override
    public List<Part> parts(BuiltInRequest request) {
        double bytes = request.scope().amount(request.options().getOr("bytes", defaultBytes(name)), Quantity.SIZE);
        return List.of(step(
                request.label(),
                algorithm(request.options()),
                request.partition().ranks(),
                request.ranksPerNode(),
                bytes));
    }

    Step.Collective step(PhaseLabel label, String named, int ranks, int ranksPerNode, double bytes) {
        String algorithm = named.equals(AUTO) ? automatic(bytes) : named;
        int group = algorithm.equals(TWO_LEVEL) && needs != Kind.EVERYONE ? ranksPerNode : 1;
        return new Step.Collective(
                label,
                rounds(algorithm, ranks, ranksPerNode, bytes),
                new Dependence(needs, group),
                Optional.of(new Operation(CollectiveCall.valueOf(name.toUpperCase(Locale.ROOT)), rank -> bytes)));
    }

    private String automatic(double bytes) {
        if (offered.contains(RABENSEIFNER) && bytes > SHORT_ALLREDUCE) {
            return RABENSEIFNER;
        } else if (offered.contains(PAIRWISE)) {
            return bytes <= SHORT_ALLTOALL ? BRUCK : bytes <= MEDIUM_ALLTOALL ? DIRECT : PAIRWISE;
        }
        return offered.get(0);
    }

    private List<Traffic> rounds(String algorithm, int ranks, int ranksPerNode, double bytes) {
        boolean eachRanks = name.equals("gather") || name.equals("scatter");
        return switch (algorithm) {
            case RECURSIVE_DOUBLING -> Algorithms.recursiveDoubling(ranks, bytes);
            case RABENSEIFNER -> Algorithms.rabenseifner(ranks, bytes);
            case RING -> Algorithms.ringAllreduce(ranks, bytes);
            case PAIRWISE -> Algorithms.pairwise(ranks, rank -> bytes, false);
            case DIRECT ->
                List.of(new AllToAll(
                        DoubleStream.generate(() -> bytes).limit(ranks).toArray(), false));
            // An all-to-all's message carries each part that has this bit set in the distance that it has to go.
            case BRUCK ->
                Algorithms.bruck(ranks, bit -> name.equals("barrier") ? bytes : bytes * countWithBit(ranks, bit));
            case BINOMIAL ->
                needs == Kind.DESCENDANTS
                        ? Algorithms.upTree(ranks, ranks, bytes, eachRanks)
                        : Algorithms.downTree(ranks, ranks, bytes, eachRanks);
            default -> twoLevel(ranks, ranksPerNode, bytes);
        };
    }

    /** Up to the first rank of each node, the default algorithm among those, and down again. */
    private List<Traffic> twoLevel(int ranks, int ranksPerNode, double bytes) {
        List<Traffic> rounds = new ArrayList<>();
        if (needs != Kind.ANCESTORS) {
            rounds.addAll(Algorithms.upTree(ranks, ranksPerNode, bytes, false));
        }
        rounds.addAll(Algorithms.amongLeaders(ranks, ranksPerNode, nodes -> rounds(offered.get(0), nodes, 1, bytes)));
        if (needs != Kind.DESCENDANTS) {
            rounds.addAll(Algorithms.downTree(ranks, ranksPerNode, bytes, false));
        }
        return rounds;
    }

    private static double countWithBit(int ranks, int bit) {
        return (double)
                IntStream.range(0, ranks).filter(far -> (far & bit) != 0).count();
    }
}
