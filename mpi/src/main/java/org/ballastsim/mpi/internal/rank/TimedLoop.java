package org.ballastsim.mpi.internal.rank;

import java.util.List;
import org.ballastsim.mpi.Transport;
import org.jspecify.annotations.Nullable;

/** Runs one rank's program against the clock. Nothing here allocates, not even an iterator. */
final class TimedLoop {
    private final Transport transport;
    private final BufferLayout lanes;
    private final DummyWork worker;
    private final Heartbeat heartbeat;
    private final RankStep[] actions;
    private final int[] order;
    private final long[] exits;
    private @Nullable MessageCheck checker;
    private long longestWork;

    TimedLoop(Transport transport, RankProgram program, BufferLayout lanes, DummyWork worker, Heartbeat heartbeat) {
        this.transport = transport;
        this.lanes = lanes;
        this.worker = worker;
        this.heartbeat = heartbeat;
        actions = program.actions().toArray(RankStep[]::new);
        order = program.order().toIntArray();
        exits = new long[order.length];
    }

    int steps() {
        return order.length;
    }

    /**
     * Goes through the run once, and gives the times at which it left each step, in an array that it uses again.
     *
     * @param longest cuts work short, for a dry run
     * @param checks sees every message, in a run that is not timed
     */
    long[] play(long start, long longest, @Nullable MessageCheck checks) {
        longestWork = longest;
        checker = checks;
        long now = start;
        for (int step = 0; step < order.length; step++) {
            RankStep action = actions[order[step]];
            heartbeat.at(action.path(), step);
            now = execute(action, now);
            exits[step] = now;
        }
        return exits;
    }

    private long execute(RankStep action, long entry) {
        if (action instanceof RankStep.Work work) {
            return worker.work(entry, Math.min(longestWork, work.time()));
        } else if (action instanceof RankStep.Post post) {
            return post(post);
        } else if (action instanceof RankStep.Await await) {
            return await(await);
        } else if (action instanceof RankStep.Call call) {
            return call(call, entry);
        }
        List<RankStep> rounds = ((RankStep.Rounds) action).actions();
        long now = entry;
        for (int n = 0; n < rounds.size(); n++) {
            now = execute(rounds.get(n), now);
        }
        return now;
    }

    private long post(RankStep.Post post) {
        RankStep.Load load = post.load();
        if (checker != null) {
            checker.stamp(load, false);
        }
        int request = lanes.firstRequest(load);
        int tag = ControlChannel.TAG + 1 + load.lane();
        for (int n = 0, offset = lanes.inbox(load); n < load.receives().size(); n++) {
            RankStep.Message message = load.receives().get(n);
            transport.receive(request++, offset, message.bytes(), message.peer(), tag);
            offset += message.bytes();
        }
        if (post.packing() > 0) {
            work(post.packing());
        }
        for (int n = 0, offset = lanes.outbox(load); n < load.sends().size(); n++) {
            RankStep.Message message = load.sends().get(n);
            transport.send(request++, offset, message.bytes(), message.peer(), tag);
            offset += message.bytes();
        }
        return System.nanoTime();
    }

    private long await(RankStep.Await await) {
        RankStep.Load load = await.load();
        int requests = load.sends().size() + load.receives().size();
        if (requests > 0) {
            transport.await(lanes.firstRequest(load), requests, worker.sleeps());
        }
        if (checker != null) {
            checker.check(await);
        }
        return work(await.unpacking());
    }

    private long call(RankStep.Call call, long entry) {
        if (checker != null) {
            checker.stamp(call.load(), call.reduces());
        }
        worker.work(entry, Math.min(longestWork, call.packing()));
        transport.call(
                call.kind(),
                lanes.outbox(call.load()),
                lanes.inbox(call.load()),
                call.bytes().elements());
        if (checker != null) {
            checker.check(call);
        }
        return work(call.unpacking());
    }

    private long work(long time) {
        return worker.work(System.nanoTime(), Math.min(longestWork, time));
    }
}
