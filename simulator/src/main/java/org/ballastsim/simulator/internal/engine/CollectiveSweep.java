package org.ballastsim.simulator.internal.engine;

import java.util.function.DoubleConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.ballastsim.simulator.schedule.AllToAll;
import org.ballastsim.simulator.schedule.Pairing;
import org.ballastsim.simulator.schedule.Step;
import org.ballastsim.simulator.schedule.Traffic;

/** Takes all ranks through the rounds of a collective, in memory that follows the ranks and not the messages. */
final class CollectiveSweep {
    /** Roughly the share of an all-to-all that is spent before any rank receives. */
    private static final double FIRST_HALVES = 0.2;

    private static final int RANKS_A_REPORT = 256;

    private final Tariff tariff;
    private final DoubleConsumer progress;
    private final long[] now;
    private final long[] wireFree;

    /** One message for each sender, made on first use, since many schedules have no collective. */
    private Inbox inbox = new Inbox(0);

    private int[] destinations = new int[0];

    CollectiveSweep(Tariff tariff, long[] now, long[] wireFree, DoubleConsumer progress) {
        this.progress = progress;
        this.tariff = tariff;
        this.now = now;
        this.wireFree = wireFree;
    }

    void run(Step.Collective collective) {
        if (inbox.capacity() == 0) {
            inbox = new Inbox(now.length);
            destinations = new int[now.length];
        }
        spend(rank -> tariff.call());
        for (Traffic round : collective.rounds()) {
            if (round instanceof Pairing pairing) {
                pair(pairing);
            } else if (round instanceof AllToAll allToAll) {
                allToAll(allToAll);
            } else {
                throw new IllegalArgumentException("a round of a collective is a Pairing or an AllToAll");
            }
        }
    }

    private void pair(Pairing round) {
        for (int rank = 0; rank < now.length; rank++) {
            destinations[rank] = round.destination(rank, 0);
            if (destinations[rank] != Pairing.NOBODY) {
                send(round, rank, destinations[rank], now, wireFree);
            }
        }
        for (int rank = 0; rank < now.length; rank++) {
            int to = destinations[rank];
            if (to != Pairing.NOBODY) {
                var clock = new Clock(now[to]);
                inbox.receive(rank, clock);
                now[to] = clock.now();
            }
        }
    }

    /**
     * Serves one receiver at a time, from rank 0 up, and has every sender send it just its one message.
     *
     * <p>A sender serves the ranks above it first, so those messages are needed last. It therefore plays that first
     * half twice: once at the start, to get its clock to where it wraps round to rank 0, and again from a copy of its
     * clock when the receivers above it have their turn.
     */
    private void allToAll(AllToAll round) {
        int ranks = now.length;
        spend(rank -> tariff.packing(round, rank));
        long[] copyNow = now.clone();
        long[] copyWireFree = wireFree.clone();
        for (int from = 0; from < ranks; from++) {
            report(from, 0, FIRST_HALVES);
            for (int to = from + 1; to < ranks; to++) {
                send(round, from, to, now, wireFree);
            }
        }
        int[] senders = IntStream.range(1, ranks).toArray();
        for (int to = 0; to < ranks; to++) {
            for (int from = 0; from < to; from++) {
                send(round, from, to, copyNow, copyWireFree);
            }
            for (int from = to + 1; from < ranks; from++) {
                send(round, from, to, now, wireFree);
            }
            var clock = new Clock(now[to]);
            inbox.receive(senders, 0, senders.length, clock);
            now[to] = clock.now();
            replace(senders, to + 1, to);
            report(to, FIRST_HALVES, 1);
        }
        spend(rank -> tariff.unpacking(round, rank));
    }

    private void report(int rank, double from, double to) {
        if (rank % RANKS_A_REPORT == RANKS_A_REPORT - 1) {
            progress.accept(from + (to - from) * rank / now.length);
        }
    }

    private static void replace(int[] ranks, int old, int replacement) {
        for (int n = 0; n < ranks.length; n++) {
            if (ranks[n] == old) {
                ranks[n] = replacement;
                return;
            }
        }
    }

    /** In both kinds of round, all the messages of a sender are of one size. */
    private void send(Traffic round, int from, int to, long[] senderNow, long[] senderWireFree) {
        var clock = new Clock(senderNow[from], senderWireFree[from]);
        inbox.setCost(from, tariff.of(from, to, round.bytes(from, 0)));
        inbox.send(from, clock);
        senderNow[from] = clock.now();
        senderWireFree[from] = clock.wireFree();
    }

    private void spend(IntToLongFunction time) {
        for (int rank = 0; rank < now.length; rank++) {
            now[rank] = Math.addExact(now[rank], time.applyAsLong(rank));
        }
    }
}
