package org.ballastsim.simulator.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.unimi.dsi.fastutil.longs.LongList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.ballastsim.simulator.internal.analysis.PhaseWaits;
import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.machine.FabricLoad;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.RankRanges;
import org.ballastsim.simulator.internal.replay.Tally;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.junit.jupiter.api.Test;

/** Skipping what repeats, and sharing the ranks among cores, change no number. */
class ShortCutsTest {
    /** Counts the steps that were simulated, and those that they stand for. */
    private static final class Steps extends Tally {
        long shown;
        long meant;
        final Set<Long> weights = new HashSet<>();

        @Override
        public void record(Step step, int timeStep, long[] entry, long[] exit) {
            shown++;
            meant += weight();
            weights.add(weight());
        }
    }

    private static List<Object> totals(Replay engine, Schedule schedule, Machine machine, Steps steps) {
        var split = new TimeSplit(schedule.ranks(), machine);
        var phases = new PhaseWaits(split);
        var load = new FabricLoad(machine, machine.placement().nodesFor(schedule.ranks()));
        engine.run(schedule, machine, split.andThen(phases).andThen(load).andThen(steps));
        return List.of(
                LongList.of(split.finish()),
                LongList.of(split.compute()),
                LongList.of(split.waiting()),
                split.messages(),
                split.bytes(),
                phases.times(),
                phases.waits(),
                load.byteHops(),
                load.leaving().toString(),
                steps.meant);
    }

    @Test
    void skippingGivesWhatTheEventEngineGives() {
        int skipped = 0;
        int nested = 0;
        for (int seed = 0; seed < 300; seed++) {
            var random = new RandomRuns(seed);
            Schedule schedule = random.longSchedule();
            Machine machine = random.machine();
            var steps = new Steps();
            assertThat(totals(Replay.SWEEP, schedule, machine, steps))
                    .as("seed %d", seed)
                    .isEqualTo(totals(Replay.EVENTS, schedule, machine, new Steps()));
            skipped += steps.shown < steps.meant / 2 ? 1 : 0;
            nested += steps.weights.stream().anyMatch(weight -> weight > 80) ? 1 : 0;
        }
        assertThat(skipped).as("the runs of which most was skipped").isGreaterThan(50);
        assertThat(nested)
                .as("those that skipped inside steps that were skipped")
                .isGreaterThan(10);
    }

    @Test
    void aTimelineThatNeedsEveryStepGetsEveryStep() {
        var work = new Step.Work(new PhaseLabel("work", "test"), new double[] {1e-9, 1e-9});
        var schedule = new Schedule(2, 1000, List.of(work));
        var steps = new Steps();
        Simulation.sweep(schedule, Machine.FREE, steps);
        assertThat(List.of(steps.shown, steps.meant)).containsExactly(2L, 1000L);
        var all = new Steps();
        Simulation.sweep(schedule, Machine.FREE, all.andThen((step, timeStep, entry, exit) -> {}));
        assertThat(all.shown).isEqualTo(1000);
    }

    @Test
    void severalCoresGiveWhatTheEventEngineGives() {
        for (int seed = 0; seed < 12; seed++) {
            var random = new RandomRuns(seed, 4100 + seed);
            Schedule schedule = random.schedule();
            Machine drawn = random.machine();
            var machine = new Machine(
                    drawn.placement(),
                    drawn.network(),
                    drawn.node(),
                    drawn.call(),
                    drawn.copy(),
                    Machine.Wiring.PLAIN,
                    drawn.noise());
            assertThat(totals(Replay.SWEEP, schedule, machine, new Steps()))
                    .as("seed %d", seed)
                    .isEqualTo(totals(Replay.EVENTS, schedule, machine, new Steps()));
        }
    }

    @Test
    void aRangeRunsOnAnotherCoreAndItsFailureReachesTheCaller() {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
        ForkJoinPool.commonPool().awaitQuiescence(1, TimeUnit.MINUTES);
        var begun = new CountDownLatch(1);
        Thread caller = Thread.currentThread();
        assertThatThrownBy(() -> RankRanges.forEach(4096, (from, to) -> {
                    if (!Thread.currentThread().equals(caller)) {
                        begun.countDown();
                        throw new ArithmeticException("from " + from);
                    }
                    assertThatCode(() -> begun.await(1, TimeUnit.MINUTES)).doesNotThrowAnyException();
                }))
                .isInstanceOf(ArithmeticException.class)
                .hasMessage("from 2048");
    }
}
