package org.ballastsim.simulator.internal.engine;

import org.ballastsim.simulator.internal.machine.MessageCost;

/** The clocks of all ranks while a sweep posts on a machine with handshakes or background traffic, or a collective. */
final class SenderClocks {
    final long[] now;
    final long[] wireFree;

    /** When each rank's last message that needed a handshake had left. */
    final long[] handedOver;

    private final CostModel costs;
    private final long[] entry;
    private final long serial;

    /** {@code entry} is when each rank entered, and {@code serial} counts the posts and rounds of the run. */
    SenderClocks(CostModel costs, long[] now, long[] wireFree, long[] handedOver, long[] entry, long serial) {
        this.costs = costs;
        this.now = now;
        this.wireFree = wireFree;
        this.handedOver = handedOver;
        this.entry = entry;
        this.serial = serial;
    }

    SenderClocks copy() {
        return new SenderClocks(costs, now.clone(), wireFree.clone(), handedOver.clone(), entry, serial);
    }

    /** Sends a message whose cost has been set. */
    void send(Inbox inbox, int message, int from, int to) {
        MessageCost cost = inbox.cost(message);
        var clock = new Clock(now[from], wireFree[from]);
        inbox.send(message, clock, CostModel.clearance(cost, entry[to]), costs.delay(cost, from, to, serial));
        now[from] = clock.now();
        wireFree[from] = clock.wireFree();
        if (cost.handshake()) {
            handedOver[from] = clock.wireFree();
        }
    }
}
