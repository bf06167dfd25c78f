package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ballastsim.mpi.Transport;
import org.jspecify.annotations.Nullable;

/**
 * What a rank does with its bill: a run of each role that checks the messages, a warm-up, and the timed runs. The roles
 * take turns, so that a machine whose speed drifts treats them alike.
 */
final class Performance {
    private static final long REHEARSED_WORK = 5_000;
    private static final long WARM_UP = 400_000_000;

    /** A run with less communication than this would be spoilt by the caches that the run before it has emptied. */
    private static final long SHORT = 20_000_000;

    private final Transport transport;
    private final Courier courier;
    private final Pulse pulse;
    private final Bill bill;
    private final Worker worker;
    private final List<Player> players = new ArrayList<>();
    private final List<Take.Played> played = new ArrayList<>();

    Performance(Bill bill, Transport transport, Courier courier, Pulse pulse) {
        this.bill = bill;
        this.transport = transport;
        this.courier = courier;
        this.pulse = pulse;
        worker = new Worker(bill.manner().sleeps(), pulse);
    }

    Take give() {
        pulse.begin(bill.expected());
        courier.waitPolitely(bill.manner().sleeps());
        check();
        long began = System.nanoTime();
        boolean[] isShort = new boolean[players.size()];
        while (bill.manner().warmsUp() && courier.share(System.nanoTime() - began) < WARM_UP) {
            for (int role = 0; role < isShort.length; role++) {
                isShort[role] = courier.share(rehearse(role, null)) < SHORT;
            }
        }
        worker.calibrate();
        int runs = bill.manner().repeats() * players.size();
        for (int run = 0; run < runs; run++) {
            int role = run % players.size();
            if (isShort[role]) {
                rehearse(role, null);
            }
            pulse.run(run, runs, players.get(role).steps());
            played.get(role).runs().add(time(players.get(role)));
        }
        courier.waitPolitely(true);
        return new Take(
                transport.library(),
                transport.host(),
                Processors.allowed(),
                Processors.online().cardinality(),
                played);
    }

    private void check() {
        List<Lanes> lanes = bill.roles().stream().map(Lanes::new).toList();
        ByteBuffer buffer = courier.reserve(lanes);
        for (int role = 0; role < lanes.size(); role++) {
            players.add(new Player(transport, bill.roles().get(role), lanes.get(role), worker, pulse));
            var audit = new Audit(transport.rank(), buffer, lanes.get(role));
            rehearse(role, audit);
            played.add(new Take.Played(audit.receipt(), new ArrayList<>()));
        }
    }

    /** A run with next to no work. Gives the time that it took. */
    private long rehearse(int role, @Nullable Audit audit) {
        long start = System.nanoTime();
        players.get(role).play(start, REHEARSED_WORK, audit);
        return System.nanoTime() - start;
    }

    private Take.Run time(Player player) {
        Cue before = Cue.agree(courier);
        long now = System.nanoTime();
        long start = worker.work(now, before.start() + before.offset() - now);
        worker.takeLost();
        long[] exits = player.play(start, Long.MAX_VALUE, null);
        Cue after = Cue.agree(courier);
        return new Take.Run(
                LongArrayList.wrap(Arrays.stream(exits)
                        .map(exit -> before.sinceStart(exit, after))
                        .toArray()),
                worker.takeLost());
    }
}
