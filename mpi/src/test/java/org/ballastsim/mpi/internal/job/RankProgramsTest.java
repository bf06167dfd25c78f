package org.ballastsim.mpi.internal.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.ballastsim.mpi.internal.rank.RankStep;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.PairwiseRound;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.junit.jupiter.api.Test;

class RankProgramsTest {
    private static final PhaseLabel LABEL = new PhaseLabel("p", "test");

    private static Exchange oneMessage(int from, int to, double bytes, int parts) {
        return new Exchange(3, new int[] {from}, new int[] {to}, new double[] {bytes}, parts);
    }

    @Test
    void aRankGetsOnlyItsOwnMessagesAndPacksAsWork() {
        var machine = new Machine(1, Link.FREE, Link.FREE, 7000, 1e9);
        var byRank =
                new RankPrograms(new Schedule(3, 1000, oneMessage(0, 2, 100, 3).steps(LABEL)), machine);
        List<Integer> thirds = List.of(33, 34, 33);
        var sent = new RankStep.Load(
                0, thirds.stream().map(bytes -> new RankStep.Message(2, bytes)).toList(), List.of());
        var none = new RankStep.Load(0, List.of(), List.of());
        var received = new RankStep.Load(
                0,
                List.of(),
                thirds.stream().map(bytes -> new RankStep.Message(0, bytes)).toList());
        assertThat(byRank.program(0).actions())
                .containsExactly(new RankStep.Post("p", sent, 107), new RankStep.Await("p", sent, 0));
        assertThat(byRank.program(1).actions())
                .containsExactly(new RankStep.Post("p", none, 7), new RankStep.Await("p", none, 0));
        assertThat(byRank.program(2).actions())
                .containsExactly(new RankStep.Post("p", received, 7), new RankStep.Await("p", received, 100));
    }

    @Test
    void whatIsOpenTogetherGetsLanesOfItsOwn() {
        Exchange first = oneMessage(0, 1, 8, 1);
        Exchange second = oneMessage(0, 1, 8, 1);
        var plugIn =
                new Step.Collective(LABEL, List.of(PairwiseRound.shift(3, 1, rank -> 8, false)), Dependence.EVERYONE);
        var schedule = new Schedule(
                3,
                1,
                List.of(
                        new Step.Post(LABEL, first),
                        new Step.Post(LABEL, second),
                        plugIn,
                        new Step.Await(LABEL, first),
                        plugIn,
                        new Step.Await(LABEL, second)));
        assertThat(new RankPrograms(schedule, Machine.FREE)
                        .program(0).actions().stream()
                                .flatMap(action -> action.loads().stream())
                                .map(RankStep.Load::lane))
                .containsExactly(0, 1, 2, 0);
    }

    @Test
    void refusesMoreThanMpiCanCount() {
        assertThatThrownBy(() -> new RankPrograms(
                        new Schedule(3, 1, oneMessage(0, 1, 3e9, 2).steps(LABEL)), Machine.FREE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("2 GiB");
    }
}
