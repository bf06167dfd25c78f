package org.ballastsim.patterns.internal.phase;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.simulator.internal.schedule.Step;

/** Components wait for one another, and then the first may send data to the second. */
final class CouplePhase extends NamedPlugin implements BuiltInPhase {
    CouplePhase() {
        super("couple", "components wait for one another, and may exchange data", "between", "bytes");
    }

    @Override
    public List<Part> parts(BuiltInRequest request) {
        Setting between = request.options().require("between");
        List<RankSet> sides =
                between.oneOrMore().stream().map(Coupling.of(request)::ranksOf).toList();
        if (between.oneOrMore().stream().map(Setting::text).distinct().count() < Math.max(2, sides.size())) {
            throw between.error("name two or more components, each once, as in between: [cpl, ocn]");
        }
        var label = new PhaseLabel(
                request.label().path(),
                name(),
                sides.stream().reduce(RankSet::union).orElseThrow());
        List<Part> parts = new ArrayList<>(List.of(new Step.Meeting(label)));
        double bytes = request.scope().amount(request.options().getOr("bytes", "0"), Quantity.SIZE);
        if (bytes > 0) {
            parts.addAll(shares(
                            sides.get(0),
                            sides.get(1),
                            bytes,
                            request.partition().ranks())
                    .steps(label));
        }
        return parts;
    }

    /** Both sides hold the data in equal consecutive shares, and a message goes wherever two shares overlap. */
    private static Exchange shares(RankSet senders, RankSet receivers, double bytes, int ranks) {
        long sent = receivers.count(ranks);
        long received = senders.count(ranks);
        var from = new IntArrayList();
        var to = new IntArrayList();
        var sizes = new DoubleArrayList();
        // The data is counted in so many units that both kinds of share are whole.
        for (long start = 0; start < sent * received; ) {
            long end = Math.min((start / sent + 1) * sent, (start / received + 1) * received);
            from.add(senders.rank((int) (start / sent)));
            to.add(receivers.rank((int) (start / received)));
            sizes.add(bytes * (double) (end - start) / (double) (sent * received));
            start = end;
        }
        return new Exchange(ranks, from.toIntArray(), to.toIntArray(), sizes.toDoubleArray(), 1);
    }
}
