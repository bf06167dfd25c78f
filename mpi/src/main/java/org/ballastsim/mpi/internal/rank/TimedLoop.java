package org.ballastsim.mpi.internal.rank;

import java.util.List;
import org.ballastsim.mpi.Transport;
import org.jspecify.annotations.Nullable;

/** Plays a rank's role. This is the timed loop, so nothing here allocates, not even an iterator. */
final class TimedLoop {
    private final Transport transport;
    private final BufferLayout lanes;
    private final DummyWork dummyWork;
    private final Heartbeat heartbeat;
    private final RankStep[] rankSteps;
    private final int[] order;
    private final long[] exits;
    private @Nullable MessageCheck messageCheck;
    private long longestWork;

    TimedLoop(Transport transport, RankProgram program, BufferLayout lanes, DummyWork dummyWork, Heartbeat heartbeat) {
        this.transport = transport;
        this.lanes = lanes;
        this.dummyWork = dummyWork;
        this.heartbeat = heartbeat;
        rankSteps = program.rankSteps().toArray(RankStep[]::new);
        order = program.order().toIntArray();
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
    long[] play(long start, long longest, @Nullable MessageCheck checks) {
        longestWork = longest;
        messageCheck = checks;
        long now = start;
        for (int step = 0; step < order.length; step++) {
            RankStep rankStep = rankSteps[order[step]];
            heartbeat.at(rankStep.path(), step);
            now = execute(rankStep, now);
            exits[step] = now;
        }
        return exits;
    }

    private long execute(RankStep rankStep, long entry) {
        if (rankStep instanceof RankStep.Work work) {
            return dummyWork.work(entry, Math.min(longestWork, work.time()));
        } else if (rankStep instanceof RankStep.Post post) {
            return post(post);
        } else if (rankStep instanceof RankStep.Await await) {
            return await(await);
        } else if (rankStep instanceof RankStep.Call call) {
            return call(call, entry);
        }
        List<RankStep> rounds = ((RankStep.Rounds) rankStep).rankSteps();
        long now = entry;
        for (int n = 0; n < rounds.size(); n++) {
            now = execute(rounds.get(n), now);
        }
        return now;
    }

    private long post(RankStep.Post post) {
        RankStep.Load load = post.load();
        if (messageCheck != null) {
            messageCheck.stamp(load, false);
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
            transport.await(lanes.firstRequest(load), requests, dummyWork.sleeps());
        }
        if (messageCheck != null) {
            messageCheck.check(await);
        }
        return work(await.unpacking());
    }

    private long call(RankStep.Call call, long entry) {
        if (messageCheck != null) {
            messageCheck.stamp(call.load(), call.reduces());
        }
        dummyWork.work(entry, Math.min(longestWork, call.packing()));
        transport.call(
                call.kind(),
                lanes.outbox(call.load()),
                lanes.inbox(call.load()),
                call.bytes().elements());
        if (messageCheck != null) {
            messageCheck.check(call);
        }
        return work(call.unpacking());
    }

    private long work(long time) {
        return dummyWork.work(System.nanoTime(), Math.min(longestWork, time));
    }
}
