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
final class RankReplay {
    private static final long DRY_RUN_WORK = 5_000;
    private static final long WARM_UP = 400_000_000;

    /** A run with less communication than this would be spoilt by the caches that the run before it has emptied. */
    private static final long SHORT = 20_000_000;

    private final Transport transport;
    private final ControlChannel control;
    private final Heartbeat heartbeat;
    private final RankJob rankJob;
    private final DummyWork dummyWork;
    private final List<TimedLoop> loops = new ArrayList<>();
    private final List<RankResult.ProgramRuns> runsByProgram = new ArrayList<>();

    RankReplay(RankJob rankJob, Transport transport, ControlChannel control, Heartbeat heartbeat) {
        this.rankJob = rankJob;
        this.transport = transport;
        this.control = control;
        this.heartbeat = heartbeat;
        dummyWork = new DummyWork(rankJob.options().sleeps(), heartbeat);
    }

    RankResult run() {
        heartbeat.begin(rankJob.expected());
        control.sleepWhileWaiting(rankJob.options().sleeps());
        check();
        long began = System.nanoTime();
        boolean[] isShort = new boolean[loops.size()];
        while (rankJob.options().warmsUp() && control.share(System.nanoTime() - began) < WARM_UP) {
            for (int program = 0; program < isShort.length; program++) {
                isShort[program] = control.share(dryRun(program, null)) < SHORT;
            }
        }
        dummyWork.calibrate();
        int runs = rankJob.options().repeats() * loops.size();
        for (int run = 0; run < runs; run++) {
            int program = run % loops.size();
            if (isShort[program]) {
                dryRun(program, null);
            }
            heartbeat.run(run, runs, loops.get(program).steps());
            runsByProgram.get(program).runs().add(time(loops.get(program)));
        }
        control.sleepWhileWaiting(true);
        return new RankResult(
                transport.library(),
                transport.host(),
                Processors.allowed(),
                Processors.online().cardinality(),
                runsByProgram);
    }

    private void check() {
        List<BufferLayout> lanes =
                rankJob.programs().stream().map(BufferLayout::new).toList();
        ByteBuffer buffer = control.reserve(lanes);
        for (int program = 0; program < lanes.size(); program++) {
            loops.add(new TimedLoop(
                    transport, rankJob.programs().get(program), lanes.get(program), dummyWork, heartbeat));
            var messageCheck = new MessageCheck(transport.rank(), buffer, lanes.get(program));
            dryRun(program, messageCheck);
            runsByProgram.add(new RankResult.ProgramRuns(messageCheck.totals(), new ArrayList<>()));
        }
    }

    /** A run with next to no work. Gives the time that it took. */
    private long dryRun(int program, @Nullable MessageCheck messageCheck) {
        long start = System.nanoTime();
        loops.get(program).play(start, DRY_RUN_WORK, messageCheck);
        return System.nanoTime() - start;
    }

    private RankResult.Run time(TimedLoop loop) {
        ClockSync before = ClockSync.agree(control);
        long now = System.nanoTime();
        long start = dummyWork.work(now, before.start() + before.offset() - now);
        dummyWork.takeLost();
        long[] exits = loop.play(start, Long.MAX_VALUE, null);
        ClockSync after = ClockSync.agree(control);
        return new RankResult.Run(
                LongArrayList.wrap(Arrays.stream(exits)
                        .map(exit -> before.sinceStart(exit, after))
                        .toArray()),
                dummyWork.takeLost());
    }
}
