package org.ballastsim.mpi.internal.rank;

import java.util.List;
import org.ballastsim.mpi.Transport;
import org.jspecify.annotations.Nullable;

/** Plays a rank's role. This is the timed loop, so nothing here allocates, not even an iterator. */
final class Player {
    private final Transport transport;
    private final Lanes lanes;
    private final Worker worker;
    private final Pulse pulse;
    private final Act[] acts;
    private final int[] order;
    private final long[] exits;
    private @Nullable Audit audit;
    private long longestWork;

    Player(Transport transport, Role role, Lanes lanes, Worker worker, Pulse pulse) {
        this.transport = transport;
        this.lanes = lanes;
        this.worker = worker;
        this.pulse = pulse;
        acts = role.acts().toArray(Act[]::new);
        order = role.order().toIntArray();
        exits = new long[order.length];
    }

    int steps() {
        return order.length;
    }

    /**
     * Goes through the run once, and gives the times at which it left each step, in an array that it uses again.
     *
     * @param longest cuts work short, for a rehearsal
     * @param checks sees every message, in a run that is not timed
     */
    long[] play(long start, long longest, @Nullable Audit checks) {
        longestWork = longest;
        audit = checks;
        long now = start;
        for (int step = 0; step < order.length; step++) {
            Act act = acts[order[step]];
            pulse.at(act.path(), step);
            now = perform(act, now);
            exits[step] = now;
        }
        return exits;
    }

    private long perform(Act act, long entry) {
        if (act instanceof Act.Work work) {
            return worker.work(entry, Math.min(longestWork, work.time()));
        } else if (act instanceof Act.Post post) {
            return post(post);
        } else if (act instanceof Act.Await await) {
            return await(await);
        } else if (act instanceof Act.Call call) {
            return call(call, entry);
        }
        List<Act> rounds = ((Act.Rounds) act).acts();
        long now = entry;
        for (int n = 0; n < rounds.size(); n++) {
            now = perform(rounds.get(n), now);
        }
        return now;
    }

    private long post(Act.Post post) {
        Act.Load load = post.load();
        if (audit != null) {
            audit.stamp(load, false);
        }
        int request = lanes.firstRequest(load);
        int tag = Courier.TAG + 1 + load.lane();
        for (int n = 0, offset = lanes.inbox(load); n < load.receives().size(); n++) {
            Act.Message message = load.receives().get(n);
            transport.receive(request++, offset, message.bytes(), message.peer(), tag);
            offset += message.bytes();
        }
        if (post.packing() > 0) {
            work(post.packing());
        }
        for (int n = 0, offset = lanes.outbox(load); n < load.sends().size(); n++) {
            Act.Message message = load.sends().get(n);
            transport.send(request++, offset, message.bytes(), message.peer(), tag);
            offset += message.bytes();
        }
        return System.nanoTime();
    }

    private long await(Act.Await await) {
        Act.Load load = await.load();
        int requests = load.sends().size() + load.receives().size();
        if (requests > 0) {
            transport.await(lanes.firstRequest(load), requests, worker.sleeps());
        }
        if (audit != null) {
            audit.check(await);
        }
        return work(await.unpacking());
    }

    private long call(Act.Call call, long entry) {
        if (audit != null) {
            audit.stamp(call.load(), call.reduces());
        }
        worker.work(entry, Math.min(longestWork, call.packing()));
        transport.call(
                call.kind(),
                lanes.outbox(call.load()),
                lanes.inbox(call.load()),
                call.bytes().elements());
        if (audit != null) {
            audit.check(call);
        }
        return work(call.unpacking());
    }

    private long work(long time) {
        return worker.work(System.nanoTime(), Math.min(longestWork, time));
    }
}
