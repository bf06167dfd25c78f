package org.ballastsim.patterns.internal.phase;

import java.util.List;
import java.util.function.IntFunction;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;

/** Messages that are listed one by one, as a recording has them. They do not follow the partition. */
public final class ExchangePhase extends NamedPlugin implements BuiltInPhase {
    ExchangePhase() {
        super("exchange", "messages between ranks, listed as [from, to, bytes]", "sends", "messages", "overlapped");
    }

    @Override
    public List<Part> parts(BuiltInRequest request) {
        Scope scope = request.scope();
        int ranks = request.partition().ranks();
        List<List<Setting>> sends = request.options().require("sends").items().stream()
                .map(send -> {
                    if (send.items().size() != 3) {
                        throw send.error("expected [from, to, bytes]");
                    }
                    return send.items();
                })
                .toList();
        // The phases are first checked on a partition with no cells, which has just one rank.
        boolean isTrial = request.partition().rankPatches().total() == 0;
        IntFunction<int[]> column = n -> sends.stream()
                .map(send -> send.get(n))
                .mapToInt(rank -> {
                    if (scope.count(rank, 0) >= ranks && !isTrial) {
                        throw rank.error("the run has only " + Wording.count(ranks, "rank"));
                    }
                    return isTrial ? 0 : scope.count(rank, 0);
                })
                .toArray();
        return new Exchange(
                        ranks,
                        column.apply(0),
                        column.apply(1),
                        sends.stream()
                                .mapToDouble(send -> scope.amount(send.get(2), Quantity.SIZE))
                                .toArray(),
                        scope.count(request.options().getOr("messages", "1"), 1))
                .steps(request.label());
    }
}
