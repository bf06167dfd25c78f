package org.ballastsim.patterns.internal;

import java.util.List;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.schedule.Dependence;
import org.ballastsim.simulator.schedule.Part;
import org.ballastsim.simulator.schedule.Step;
import org.ballastsim.simulator.schedule.Traffic;

/** One of MPI's collective operations. */
record CollectivePhase(String name, String description, String defaultBytes, Algorithm algorithm) implements PhaseType {
    /** Makes the rounds of an algorithm. */
    @FunctionalInterface
    interface Rounds {
        List<Traffic> of(int ranks, double bytes);
    }

    record Algorithm(String name, Dependence dependence, Rounds rounds) {}

    static List<PhaseType> all() {
        var doubling = new Algorithm(Algorithms.RECURSIVE_DOUBLING, Dependence.EVERYONE, Algorithms::recursiveDoubling);
        var direct = new Algorithm(Algorithms.DIRECT, Dependence.EVERYONE, Algorithms::direct);
        return List.of(
                new CollectivePhase("allreduce", "every rank gets the sum over all", "8", doubling),
                new CollectivePhase("barrier", "no rank goes on until all have come", "0", doubling),
                new CollectivePhase("reduce", "rank 0 gets the sum over all", "8", up(false)),
                new CollectivePhase("broadcast", "rank 0 sends the same data to all", "8", down(false)),
                new CollectivePhase("gather", "rank 0 gets a part from each", "8", up(true)),
                new CollectivePhase("scatter", "rank 0 sends a part to each", "8", down(true)),
                new CollectivePhase("alltoall", "every rank sends a part to every other", "8", direct),
                new CollectivePhase("scan", "every rank gets the sum over the ranks up to itself", "8", doubling));
    }

    private static Algorithm up(boolean eachRanks) {
        return new Algorithm(
                Algorithms.BINOMIAL,
                Dependence.DESCENDANTS,
                (ranks, bytes) -> Algorithms.upTree(ranks, bytes, eachRanks));
    }

    private static Algorithm down(boolean eachRanks) {
        return new Algorithm(
                Algorithms.BINOMIAL,
                Dependence.ANCESTORS,
                (ranks, bytes) -> Algorithms.downTree(ranks, bytes, eachRanks));
    }

    @Override
    public List<String> keys() {
        return List.of("bytes", "algorithm");
    }

    @Override
    public List<Part> expand(PhaseRequest request) {
        Algorithms.choose(request.options(), algorithm.name());
        double bytes = request.scope().amount(request.options().getOr("bytes", defaultBytes), Quantity.SIZE);
        List<Traffic> rounds = algorithm.rounds().of(request.partition().ranks(), bytes);
        return List.of(new Step.Collective(request.label(), rounds, algorithm.dependence()));
    }
}
