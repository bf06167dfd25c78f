package org.ballastsim.patterns.internal.schedule;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.ballastsim.patterns.internal.halo.HaloShape;
import org.ballastsim.patterns.internal.phase.HaloPhase;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.partition.Rectangles;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/**
 * The processor time that each rank must at least spend on plain halo updates between rectangles: on the call, on
 * packing, and on the overheads of its messages. What crosses a wrap or a fold, or lies beyond one cell, is left out.
 */
public final class LeastHalos {
    /** The engines round packing and unpacking to a picosecond each. */
    private static final double ROUNDING = 2e-12;

    private final Partition partition;
    private final Rectangles patches;
    private final Machine machine;
    private final Map<Boolean, Neighbours> byCorners = new HashMap<>();

    private LeastHalos(Partition partition, Rectangles patches, Machine machine) {
        this.partition = partition;
        this.patches = patches;
        this.machine = machine;
    }

    /** Each rank's seconds over a run; 0 unless the patches are rectangles. */
    public static double[] of(Script script, int steps, Partition partition, Scope scope, Machine machine) {
        double[] busy = new double[partition.ranks()];
        partition
                .rectangles()
                .map(patches -> new LeastHalos(partition, patches, machine))
                .ifPresent(halos -> {
                    for (PhaseSite site : PhaseSite.allIn(script.phases(), steps, scope)) {
                        if (site.is(LeastHalos::isPlain)) {
                            halos.add(site.phase().options(), site.frequency().runs(), scope, busy);
                        }
                    }
                });
        return busy;
    }

    private static boolean isPlain(Phase.Single phase) {
        return phase.type() instanceof HaloPhase
                && phase.joined().isEmpty()
                && phase.modifiers().widening() == 1
                && phase.options().find("where").isEmpty()
                && phase.options().find("levels").isEmpty();
    }

    private void add(Setting options, double runs, Scope scope, double[] busy) {
        HaloShape shape = HaloShape.ofHalo(options, scope);
        double bytes = scope.amount(options.getOr("fields", "1"), Quantity.NUMBER)
                * scope.amount(options.getOr("bytes", "8"), Quantity.SIZE);
        if (shape.width() > 0 && bytes > 0) {
            Neighbours found = byCorners.computeIfAbsent(shape.corners(), Neighbours::new);
            double call = Picoseconds.toSeconds(machine.call());
            Arrays.setAll(
                    busy,
                    rank -> busy[rank]
                            + runs
                                    * (call
                                            + found.overheads[rank]
                                            + Math.max(0, found.copied[rank] * bytes / machine.copy() - ROUNDING)));
        }
    }

    /** For each rank, the cells that it packs and unpacks, and the seconds of its overheads, in one update. */
    private final class Neighbours {
        final double[] copied = new double[partition.ranks()];
        final double[] overheads = new double[partition.ranks()];
        private final int[] lastMetBy = new int[partition.ranks()];
        private final double onNode = bothEnds(machine.node());
        private final double offNode = bothEnds(machine.network());

        Neighbours(boolean corners) {
            Arrays.fill(lastMetBy, -1);
            Groups held = partition.rankPatches();
            for (int rank = 0; rank < partition.ranks(); rank++) {
                for (int position = held.start(rank); position < held.end(rank); position++) {
                    int patch = held.member(position);
                    for (int side = -1; side <= 1; side += 2) {
                        meet(rank, patches.patchAt(patch, side, 0), patches.length(patch, 1));
                        meet(rank, patches.patchAt(patch, 0, side), patches.length(patch, 0));
                        if (corners) {
                            meet(rank, patches.patchAt(patch, side, side), 1);
                            meet(rank, patches.patchAt(patch, side, -side), 1);
                        }
                    }
                }
            }
        }

        /** Neighbours send each other as many cells. What a rank has for itself is packed, and no more. */
        private void meet(int rank, int patch, int cells) {
            if (patch != Rectangles.NONE) {
                int other = partition.rankOfPatch(patch);
                copied[rank] += other == rank ? cells : 2.0 * cells;
                if (other != rank && lastMetBy[other] != rank) {
                    lastMetBy[other] = rank;
                    overheads[rank] += machine.onOneNode(rank, other) ? onNode : offNode;
                }
            }
        }
    }

    private static double bothEnds(Link link) {
        return Picoseconds.toSeconds(link.least(Link::overhead) + link.least(Link::receiveOverhead));
    }
}
