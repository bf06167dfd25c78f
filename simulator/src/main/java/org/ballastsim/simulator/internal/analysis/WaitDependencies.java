package org.ballastsim.simulator.internal.analysis;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntConsumer;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.replay.Handshakes;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;

/**
 * Whom a rank cannot leave a step without: its senders, the receivers of its messages that need a handshake, and those
 * of such messages that are queued in front of one for itself.
 */
final class WaitDependencies {
    private final Handshakes handshakes;
    private final Map<Exchange, Groups> known = new WeakHashMap<>();

    WaitDependencies(Handshakes handshakes) {
        this.handshakes = handshakes;
    }

    /** For each rank, the ranks without which it cannot leave a step. */
    Groups in(Exchange exchange) {
        return handshakes.anyHandshakes() ? known.computeIfAbsent(exchange, this::withReceivers) : exchange.sources();
    }

    private Groups withReceivers(Exchange exchange) {
        var members = new IntArrayList();
        int[] starts = new int[exchange.ranks() + 1];
        int[] listedFor = new int[exchange.ranks()];
        Groups sources = exchange.sources();
        for (int rank = 0; rank < exchange.ranks(); rank++) {
            int mark = rank + 1;
            listedFor[rank] = mark;
            IntConsumer need = other -> {
                if (listedFor[other] != mark) {
                    listedFor[other] = mark;
                    members.add(other);
                }
            };
            for (int position = sources.start(rank); position < sources.end(rank); position++) {
                need.accept(sources.member(position));
                if (handshakes.blocksLaterMessages()) {
                    holdingUp(exchange, sources.member(position), rank, need);
                }
            }
            holdingUp(exchange, rank, rank, need);
            starts[rank + 1] = members.size();
        }
        return new Groups(members.toIntArray(), starts);
    }

    /** The receivers that a sender has to hear from before it gets to one rank; for itself, before it is done. */
    private void holdingUp(Exchange exchange, int sender, int rank, IntConsumer each) {
        for (int n = 0; n < exchange.sends(sender) && exchange.destination(sender, n) != rank; n++) {
            if (handshakes.needsHandshake(sender, exchange.destination(sender, n), exchange.bytes(sender, n))) {
                each.accept(exchange.destination(sender, n));
            }
        }
    }

    /** Finds for each rank who entered last among itself and those it needs. */
    void findLast(Step step, long[] entry, int[] last) {
        Dependence dependence = Dependence.of(step);
        if (!handshakes.anyHandshakes() || dependence.kind() == Dependence.Kind.EVERYONE) {
            dependence.findLast(entry, last);
            return;
        }
        // A handshake carries word up the tree as well as down, so it has to be followed round by round.
        Arrays.setAll(last, rank -> rank);
        for (Traffic round : step.sent()) {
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
