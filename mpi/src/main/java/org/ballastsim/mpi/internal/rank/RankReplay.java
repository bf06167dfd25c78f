package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ballastsim.mpi.Transport;
import org.jspecify.annotations.Nullable;

/**
 * Does one rank's job: a run of each program that checks the messages, a warm-up, and the timed runs. The programs take
 * turns, so that a machine whose speed drifts treats them alike.
 */
final class RankReplay {
    private static final long DRY_RUN_WORK = 5_000;
    private static final long WARM_UP = 400_000_000;

    /** A run with fewer nanoseconds of communication is warmed up again, since the run before it empties the caches. */
    private static final long SHORT = 20_000_000;

    private final Transport transport;
    private final ControlChannel control;
    private final Heartbeat heartbeat;
    private final RankJob job;
    private final DummyWork worker;
    private final List<TimedLoop> loops = new ArrayList<>();
    private final List<RankResult.ProgramRuns> runs = new ArrayList<>();

    RankReplay(RankJob job, Transport transport, ControlChannel control, Heartbeat heartbeat) {
        this.job = job;
        this.transport = transport;
        this.control = control;
        this.heartbeat = heartbeat;
        worker = new DummyWork(job.options().sleeps(), heartbeat);
    }

    RankResult run() {
        heartbeat.begin(job.expected());
        control.sleepWhileWaiting(job.options().sleeps());
        check();
        long began = System.nanoTime();
        boolean[] isShort = new boolean[loops.size()];
        while (job.options().warmsUp() && control.share(System.nanoTime() - began) < WARM_UP) {
            for (int program = 0; program < isShort.length; program++) {
                isShort[program] = control.share(dryRun(program, null)) < SHORT;
            }
        }
        worker.calibrate();
        int total = job.options().repeats() * loops.size();
        for (int run = 0; run < total; run++) {
            int program = run % loops.size();
            if (isShort[program]) {
                dryRun(program, null);
            }
            heartbeat.run(run, total, loops.get(program).steps());
            runs.get(program).runs().add(time(loops.get(program)));
        }
        control.sleepWhileWaiting(true);
        return new RankResult(
                transport.library(),
                transport.host(),
                Processors.allowed(),
                Processors.online().cardinality(),
                runs);
    }

    private void check() {
        List<BufferLayout> lanes =
                job.programs().stream().map(BufferLayout::new).toList();
        ByteBuffer buffer = control.reserve(lanes);
        for (int program = 0; program < lanes.size(); program++) {
            loops.add(new TimedLoop(transport, job.programs().get(program), lanes.get(program), worker, heartbeat));
            var checker = new MessageCheck(transport.rank(), buffer, lanes.get(program));
            dryRun(program, checker);
            runs.add(new RankResult.ProgramRuns(checker.totals(), new ArrayList<>()));
        }
    }

    /** Runs a program with next to no work, and returns the nanoseconds that this took. */
    private long dryRun(int program, @Nullable MessageCheck checker) {
        long start = System.nanoTime();
        loops.get(program).play(start, DRY_RUN_WORK, checker);
        return System.nanoTime() - start;
    }

    private RankResult.Run time(TimedLoop loop) {
        ClockSync before = ClockSync.agree(control);
        long now = System.nanoTime();
        long start = worker.work(now, before.start() + before.offset() - now);
        worker.takeLost();
        long[] exits = loop.play(start, Long.MAX_VALUE, null);
        ClockSync after = ClockSync.agree(control);
        return new RankResult.Run(
                LongArrayList.wrap(Arrays.stream(exits)
                        .map(exit -> before.sinceStart(exit, after))
                        .toArray()),
                worker.takeLost());
    }
}
