package org.ballastsim.simulator.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.machine.Fabric;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Noise;
import org.ballastsim.simulator.internal.machine.Placement;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnginePropertiesTest {
    private static final int SEEDS = 1000;

    private static List<String> timeline(Replay engine, Schedule schedule, Machine machine) {
        List<String> rows = new ArrayList<>();
        engine.run(
                schedule,
                machine,
                (step, timeStep, entry, exit) -> rows.add(
                        step.label().path() + " " + timeStep + Arrays.toString(entry) + Arrays.toString(exit)));
        return rows;
    }

    @Test
    void theEnginesAgreeOnEveryStepToThePicosecond() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new RandomRuns(seed);
            Schedule schedule = random.schedule();
            Machine machine = random.machine();
            assertThat(timeline(Replay.EVENTS, schedule, machine))
                    .as("seed %d", seed)
                    .isEqualTo(timeline(Replay.SWEEP, schedule, machine));
        }
    }

    @ParameterizedTest
    @EnumSource
    void timesAndCountsAreThoseOfAPlainReadingOfTheRules(Replay engine) {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new RandomRuns(seed);
            Schedule schedule = random.schedule();
            Machine machine = random.machine();
            var plain = new PlainReplay(schedule, machine);
            TimeSplit split = engine.split(schedule, machine);
            assertThat(split.finish()).as("finish, seed %d", seed).isEqualTo(plain.now);
            assertThat(split.waiting()).as("waiting, seed %d", seed).isEqualTo(plain.waiting);
            assertThat(split.messages()).as("messages, seed %d", seed).isEqualTo(plain.messages);
            assertThat(split.bytes())
                    .as("bytes sent and received, seed %d", seed)
                    .isEqualTo(plain.bytesReceived);
            for (int rank = 0; rank < schedule.ranks(); rank++) {
                assertThat(split.compute()[rank] + split.waiting()[rank] + plain.transfer[rank])
                        .isEqualTo(split.finish()[rank]);
                assertThat(split.transfer()[rank])
                        .isEqualTo(plain.transfer[rank])
                        .isNotNegative();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.POSITIVE_INFINITY, 1e30})
    void ranksMayBeFarApartInTheSchedule(double injection) {
        // Two ranks of 5,000 talk. The others could finish at once, so the window of steps fills many times over.
        int ranks = 5000;
        var pair = new Exchange(ranks, new int[] {0, 1}, new int[] {1, 0}, new double[] {8, 8}, 1);
        var schedule = new Schedule(ranks, 400, pair.steps(new PhaseLabel("pair", "test")));
        var link = new Link(1000, Double.POSITIVE_INFINITY, 0);
        long[] finish = Replay.EVENTS
                .split(
                        schedule,
                        new Machine(
                                Placement.inOrder(1),
                                link,
                                link,
                                1,
                                1e30,
                                new Machine.Wiring(Fabric.FLAT, 0, injection),
                                Noise.NONE))
                .finish();
        assertThat(finish).startsWith(400 * 1001, 400 * 1001, 400).endsWith(400);
    }

    @Test
    void aSharedLinkThatNeverDelaysChangesNothing() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new RandomRuns(seed);
            Schedule schedule = random.schedule();
            Machine own = random.machine();
            var wiring = new Machine.Wiring(own.wiring().fabric(), own.wiring().hopLatency(), 1e30);
            var shared = new Machine(
                    own.placement(), own.network(), own.node(), own.call(), own.copy(), wiring, own.noise());
            assertThat(timeline(Replay.EVENTS, schedule, shared))
                    .as("seed %d", seed)
                    .isEqualTo(timeline(Replay.SWEEP, schedule, own));
        }
    }
}
