package org.ballastsim.simulator.internal.engine;

import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.schedule.AllToAll;
import org.ballastsim.simulator.internal.schedule.PairwiseRound;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** Takes all ranks through the rounds of a collective, in memory that follows the ranks and not the messages. */
final class CollectiveSweep {
    /** Roughly the share of an all-to-all that is spent before any rank receives. */
    private static final double FIRST_HALVES = 0.2;

    private static final int RANKS_A_REPORT = 256;

    private final CostModel costs;
    private final DoubleConsumer progress;
    private final long[] now;
    private final long[] wireFree;
    private final long[] entry;
    private final long[] handedOver;

    /** Holds one message for each sender. */
    private final Inbox inbox;

    private final int[] destinations;

    CollectiveSweep(CostModel costs, long[] now, long[] wireFree, DoubleConsumer progress) {
        this.costs = costs;
        this.now = now;
        this.wireFree = wireFree;
        this.progress = progress;
        entry = new long[now.length];
        handedOver = new long[now.length];
        inbox = new Inbox(now.length);
        destinations = new int[now.length];
    }

    /** {@code serial} is the number of posts and rounds before its first. */
    void run(Step.Collective collective, long serial) {
        spend(rank -> costs.call());
        long next = serial;
        for (Traffic round : collective.rounds()) {
            System.arraycopy(now, 0, entry, 0, now.length);
            // What is left in handedOver from earlier rounds is in the past, and so changes nothing.
            var senders = new SenderClocks(costs, now, wireFree, handedOver, entry, next++);
            spend(rank -> costs.packing(round, rank));
            if (round instanceof PairwiseRound pairing) {
                pair(pairing, senders);
            } else if (round instanceof AllToAll allToAll) {
                allToAll(allToAll, senders);
            } else {
                throw new IllegalArgumentException("a round of a collective is a Pairing or an AllToAll");
            }
            for (int rank = 0; rank < now.length; rank++) {
                var clock = new Clock(now[rank]);
                clock.seeOff(handedOver[rank]);
                clock.spend(costs.unpacking(round, rank));
                now[rank] = clock.now();
            }
        }
    }

    private void pair(PairwiseRound round, SenderClocks senders) {
        for (int rank = 0; rank < now.length; rank++) {
            destinations[rank] = round.destination(rank, 0);
            if (destinations[rank] != PairwiseRound.NOBODY) {
                send(round, rank, destinations[rank], senders);
            }
        }
        for (int rank = 0; rank < now.length; rank++) {
            int to = destinations[rank];
            if (to != PairwiseRound.NOBODY) {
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
    private void allToAll(AllToAll round, SenderClocks senders) {
        int[] ranks =
                IntStream.range(0, now.length).filter(round.members()::contains).toArray();
        SenderClocks again = senders.copy();
        for (int from = 0; from < ranks.length; from++) {
            report(ranks[from], 0, FIRST_HALVES);
            for (int to = from + 1; to < ranks.length; to++) {
                send(round, ranks[from], ranks[to], senders);
            }
        }
        int[] sources = Arrays.copyOfRange(ranks, 1, ranks.length);
        for (int n = 0; n < ranks.length; n++) {
            int to = ranks[n];
            for (int from : ranks) {
                if (from != to) {
                    send(round, from, to, from < to ? again : senders);
                }
            }
            now[to] = inbox.receive(sources, 0, sources.length, now[to]);
            replace(sources, ranks[(n + 1) % ranks.length], to);
            report(to, FIRST_HALVES, 1);
        }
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
    private void send(Traffic round, int from, int to, SenderClocks senders) {
        inbox.setCost(from, costs.of(from, to, round.bytes(from, 0)));
        senders.send(inbox, from, from, to);
    }

    private void spend(IntToLongFunction time) {
        for (int rank = 0; rank < now.length; rank++) {
            now[rank] = Math.addExact(now[rank], time.applyAsLong(rank));
        }
    }
}
