package org.ballastsim.patterns.internal.phase;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.expression.PatchShapes;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.ballastsim.simulator.internal.schedule.Part;

/** Work: a cost for each cell, each patch and each rank. */
public final class ComputePhase extends NamedPlugin implements BuiltInPhase {
    public ComputePhase() {
        super("compute", "work, summed over the cells that a rank owns", "cost", "per_patch", "per_rank", "threaded");
    }

    @Override
    public Optional<Formula> cellCost(Setting options, Scope scope) {
        return Optional.of(scope.formula(options.getOr("cost", "0"), Quantity.TIME));
    }

    @Override
    public List<Part> parts(BuiltInRequest request) {
        return work(request, List.of(request.partition().patchCells()), true);
    }

    /** The cost per patch, as a formula whose cells are the patches. */
    public static Formula perPatch(Setting options, Scope scope, PatchShapes shapes) {
        return ((Namespace) scope).ofPatches(options.getOr("per_patch", "0"), shapes);
    }

    /** The work on some lists of cells for each patch, with or without the costs per patch and per rank. */
    public static List<Part> work(BuiltInRequest request, List<Groups> cellsByPatch, boolean fixedCosts) {
        Setting options = request.options();
        Formula cost = request.scope().formula(options.getOr("cost", "0"), Quantity.TIME);
        Formula perPatch = perPatch(options, request.scope(), request.shapes());
        Formula perRank = request.scope().uniform(options.getOr("per_rank", "0"), Quantity.TIME);
        IntFunction<List<double[]>> sumsIn = step ->
                cellsByPatch.stream().map(cells -> cost.sums(step, cells)).toList();
        List<double[]> steady = cost.variesWithStep() ? List.of() : sumsIn.apply(0);
        IntFunction<double[]> fixedIn = step -> fixedCosts
                ? perPatch.sums(step, request.shapes().occupied())
                : new double[request.shapes().count()];
        double[] first = fixedIn.apply(0);
        return Part.perStep(Stream.of(cost, perPatch, perRank).anyMatch(Formula::variesWithStep), step -> {
            double[] seconds = perPatch.variesWithStep() ? fixedIn.apply(step) : first.clone();
            for (double[] sums : cost.variesWithStep() ? sumsIn.apply(step) : steady) {
                for (int patch = 0; patch < seconds.length; patch++) {
                    seconds[patch] += sums[patch];
                }
            }
            return List.of(request.work(seconds, fixedCosts ? perRank.amount(step) : 0));
        });
    }
}
