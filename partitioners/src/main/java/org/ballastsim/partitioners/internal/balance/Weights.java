package org.ballastsim.partitioners.internal.balance;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;

/** What a balancing partitioner balances: one or more weights for each item, be it a cell or a block. */
public final class Weights {
    public static final String KEY = "weight";

    private final List<double[]> kinds;

    /** Kinds that are 0 everywhere need no balancing; with none left, the items count equally. */
    Weights(List<double[]> given) {
        List<double[]> useful = given.stream()
                .filter(w -> Arrays.stream(w).anyMatch(x -> x > 0))
                .toList();
        double[] ones = new double[useful.isEmpty() ? given.get(0).length : 0];
        Arrays.fill(ones, 1);
        kinds = useful.isEmpty() ? List.of(ones) : useful;
    }

    public static void requireRoom(Domain domain, int bytesAWetCell) {
        Heap.require(
                (double) bytesAWetCell * domain.wetCount(),
                () -> "balancing " + Wording.count(domain.wetCount(), "cell"));
    }

    /** The option's expressions, as they stand in the request's step, or else each item's cost over the run. */
    public static Weights of(PartitionRequest request, Groups items) {
        Optional<Setting> option = request.options().find(KEY);
        List<double[]> kinds = option.map(list -> list.oneOrMore().stream()
                        .map(weight ->
                                request.scope().formula(weight, Quantity.ANY).sums(request.step(), items))
                        .toList())
                .orElseGet(() -> List.of(request.cost(items)));
        if (kinds.isEmpty()) {
            throw option.orElseThrow().error("the list is empty; give an expression, or leave the key out");
        }
        if (kinds.stream()
                .anyMatch(kind -> Double.isInfinite(Arrays.stream(kind).sum()))) {
            throw option.orElse(request.options()).error("the weights are too large to add up; scale them down");
        }
        return new Weights(kinds);
    }

    public List<double[]> kinds() {
        return kinds;
    }

    /** The running totals along part of an order of the items. */
    public WeightedChain along(int[] order, int from, int to) {
        double[][] totals = new double[kinds.size()][to - from + 1];
        for (int kind = 0; kind < totals.length; kind++) {
            double[] weights = kinds.get(kind);
            for (int n = 0; n < to - from; n++) {
                totals[kind][n + 1] = totals[kind][n] + weights[order[from + n]];
            }
        }
        return new WeightedChain(totals);
    }
}
