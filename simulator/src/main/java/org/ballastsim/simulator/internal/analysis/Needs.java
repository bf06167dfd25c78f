package org.ballastsim.simulator.internal.analysis;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.replay.Handshakes;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** Whom a rank cannot leave a step without: its senders, and the receivers of any messages that need a handshake. */
final class Needs {
    private final Handshakes handshakes;
    private final Map<Exchange, Groups> known = new WeakHashMap<>();

    Needs(Handshakes handshakes) {
        this.handshakes = handshakes;
    }

    /** For each rank, those ranks. */
    Groups in(Exchange exchange) {
        return handshakes.anyHandshakes() ? known.computeIfAbsent(exchange, this::withReceivers) : exchange.sources();
    }

    private Groups withReceivers(Exchange exchange) {
        var members = new IntArrayList();
        int[] starts = new int[exchange.ranks() + 1];
        Groups sources = exchange.sources();
        for (int rank = 0; rank < exchange.ranks(); rank++) {
            for (int position = sources.start(rank); position < sources.end(rank); position++) {
                members.add(sources.member(position));
            }
            for (int n = 0; n < exchange.sends(rank); n++) {
                if (handshakes.needsHandshake(rank, exchange.destination(rank, n), exchange.bytes(rank, n))) {
                    members.add(exchange.destination(rank, n));
                }
            }
            starts[rank + 1] = members.size();
        }
        return new Groups(members.toIntArray(), starts);
    }

    /** Finds for each rank who entered last among itself and those it needs. */
    void findLast(Step.Collective collective, long[] entry, int[] last) {
        if (!handshakes.anyHandshakes() || collective.dependence().equals(Dependence.EVERYONE)) {
            collective.dependence().findLast(entry, last);
            return;
        }
        // A handshake carries word up the tree as well as down, so it has to be followed round by round.
        Arrays.setAll(last, rank -> rank);
        for (Traffic round : collective.rounds()) {
            int[] before = last.clone();
            for (int rank = 0; rank < entry.length; rank++) {
                for (int n = 0; n < round.sends(rank); n++) {
                    int to = round.destination(rank, n);
                    last[to] = Dependence.later(entry, last[to], before[rank]);
                    if (handshakes.needsHandshake(rank, to, round.bytes(rank, n))) {
                        last[rank] = Dependence.later(entry, last[rank], before[to]);
                    }
                }
            }
        }
    }
}
