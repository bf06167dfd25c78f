package org.ballastsim.simulator.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.Frequency;
import org.ballastsim.simulator.internal.schedule.Embedding;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.junit.jupiter.api.Test;

class EmbeddingTest {
    private static List<String> times(Simulation.Replay engine, Schedule schedule, Machine machine) {
        List<String> rows = new ArrayList<>();
        engine.run(schedule, machine, (step, timeStep, entry, exit) -> {
            IntStream.range(0, exit.length)
                    .filter(rank -> !step.label().ranks().contains(rank))
                    .forEach(rank -> assertThat(exit[rank]).isEqualTo(entry[rank]));
            rows.add(step.label().path() + Arrays.toString(exit));
        });
        return rows;
    }

    @Test
    void bothEnginesAgreeOnComponentsThatOverlapAndMeet() {
        for (int seed = 0; seed < 300; seed++) {
            var random = new Random(seed);
            List<Part> body = new ArrayList<>();
            RankSet before = RankSet.of(0, 1, 1);
            for (int n = 0; n < 3; n++) {
                Schedule own = new RandomRuns(3L * seed + n, 1 + random.nextInt(6)).schedule();
                RankSet ranks = RankSet.of(random.nextInt(4), own.ranks(), 1 + random.nextInt(2));
                body.addAll(new Embedding(own, new PhaseLabel("c" + n, "run", ranks), 14).parts(2, step -> 2 * step));
                body.add(new Part.Loop(
                        1,
                        2,
                        random.nextInt(2),
                        List.of(new Step.Meeting(new PhaseLabel("m" + n, "couple", ranks.union(before))))));
                before = ranks;
            }
            var job = new Schedule(14, 4, body);
            Machine machine = new RandomRuns(seed, 14).machine();
            assertThat(times(Simulation::events, job, machine))
                    .as("seed " + seed)
                    .isEqualTo(times(Simulation::sweep, job, machine));
        }
    }

    @Test
    void nestedIntervalsAreCountedAsTheyRun() {
        var random = new Random(1);
        for (int trial = 0; trial < 2000; trial++) {
            int outer = 1 + random.nextInt(8);
            int inner = 1 + random.nextInt(8);
            int first = random.nextInt(outer);
            int second = random.nextInt(inner);
            assertThat(new Frequency(100)
                            .inside(1, outer, first)
                            .inside(1, inner, second)
                            .during(7, 90)
                            .runs())
                    .isEqualTo((double) IntStream.range(7, 90)
                            .filter(step -> step % outer == first && step % inner == second)
                            .count());
        }
    }
}
