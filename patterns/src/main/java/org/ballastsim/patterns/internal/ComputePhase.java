package org.ballastsim.patterns.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.schedule.Part;
import org.ballastsim.simulator.schedule.Step;

/** Work: a cost for each cell, each patch and each rank. */
final class ComputePhase implements PhaseType {
    @Override
    public String name() {
        return "compute";
    }

    @Override
    public String description() {
        return "work, summed over the cells that a rank owns";
    }

    @Override
    public List<String> keys() {
        return List.of("cost", "per_patch", "per_rank");
    }

    @Override
    public Optional<Formula> cellCost(Setting options, Scope scope) {
        return Optional.of(scope.formula(options.getOr("cost", "0"), Quantity.TIME));
    }

    @Override
    public List<Part> expand(PhaseRequest request) {
        Formula cost = cellCost(request.options(), request.scope()).orElseThrow();
        Formula perPatch = request.scope().uniform(request.options().getOr("per_patch", "0"), Quantity.TIME);
        Formula perRank = request.scope().uniform(request.options().getOr("per_rank", "0"), Quantity.TIME);
        Partition partition = request.partition();
        return Part.perStep(Stream.of(cost, perPatch, perRank).anyMatch(Formula::variesWithStep), step -> {
            double[] seconds = partition.sumByRank(cost.sums(step, partition.patchCells()));
            double eachPatch = perPatch.amount(step);
            double eachRank = perRank.amount(step);
            for (int rank = 0; rank < seconds.length; rank++) {
                seconds[rank] += eachPatch * partition.rankPatches().size(rank) + eachRank;
            }
            return List.of(new Step.Work(request.label(), seconds));
        });
    }
}
