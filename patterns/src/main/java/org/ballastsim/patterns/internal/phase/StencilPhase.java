package org.ballastsim.patterns.internal.phase;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;

/** An exchange along links rather than of cells, as for fluxes. */
public final class StencilPhase extends NamedPlugin implements BuiltInPhase {
    public StencilPhase() {
        super("stencil", "each cut link carries its weight times bytes, both ways", "bytes", "overlapped");
    }

    @Override
    public List<Part> parts(BuiltInRequest request) {
        double bytesAWeight = request.scope().amount(request.options().getOr("bytes", "8"), Quantity.SIZE);
        Partition partition = request.partition();
        var from = new IntArrayList();
        var to = new IntArrayList();
        var bytes = new DoubleArrayList();
        Topology.LinkVisitor oneWay = (cell, other, weight) -> {
            from.add(partition.rankOf(cell));
            to.add(partition.rankOf(other));
            bytes.add(weight * bytesAWeight);
        };
        request.domain().topology().forEachLink((cell, other, weight) -> {
            int a = partition.patchOf(cell);
            int b = partition.patchOf(other);
            if (a != b && a != Partition.UNOWNED && b != Partition.UNOWNED) {
                oneWay.link(cell, other, weight);
                oneWay.link(other, cell, weight);
            }
        });
        return new Exchange(partition.ranks(), from.toIntArray(), to.toIntArray(), bytes.toDoubleArray(), 1)
                .steps(request.label());
    }
}
