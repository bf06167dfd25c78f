package org.ballastsim.mpi.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.ballastsim.mpi.internal.rank.Act;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Label;
import org.ballastsim.simulator.internal.schedule.Pairing;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.junit.jupiter.api.Test;

class CastingTest {
    private static final Label LABEL = new Label("p", "test");

    private static Exchange oneMessage(int from, int to, double bytes, int parts) {
        return new Exchange(3, new int[] {from}, new int[] {to}, new double[] {bytes}, parts);
    }

    @Test
    void aRankGetsOnlyItsOwnMessagesAndPacksAsWork() {
        var machine = new Machine(1, Link.FREE, Link.FREE, 7000, 1e9);
        var casting = new Casting(new Schedule(3, 1000, oneMessage(0, 2, 100, 3).steps(LABEL)), machine);
        List<Integer> thirds = List.of(33, 34, 33);
        var sent = new Act.Load(
                0, thirds.stream().map(bytes -> new Act.Message(2, bytes)).toList(), List.of());
        var none = new Act.Load(0, List.of(), List.of());
        var received = new Act.Load(
                0,
                List.of(),
                thirds.stream().map(bytes -> new Act.Message(0, bytes)).toList());
        assertThat(casting.role(0).acts()).containsExactly(new Act.Post("p", sent, 107), new Act.Await("p", sent, 0));
        assertThat(casting.role(1).acts()).containsExactly(new Act.Post("p", none, 7), new Act.Await("p", none, 0));
        assertThat(casting.role(2).acts())
                .containsExactly(new Act.Post("p", received, 7), new Act.Await("p", received, 100));
    }

    @Test
    void whatIsOpenTogetherGetsLanesOfItsOwn() {
        Exchange first = oneMessage(0, 1, 8, 1);
        Exchange second = oneMessage(0, 1, 8, 1);
        var plugIn = new Step.Collective(LABEL, List.of(Pairing.shift(3, 1, rank -> 8, false)), Dependence.EVERYONE);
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
        assertThat(new Casting(schedule, Machine.FREE)
                        .role(0).acts().stream()
                                .flatMap(act -> act.loads().stream())
                                .map(Act.Load::lane))
                .containsExactly(0, 1, 2, 0);
    }

    @Test
    void refusesMoreThanMpiCanCount() {
        assertThatThrownBy(() ->
                        new Casting(new Schedule(3, 1, oneMessage(0, 1, 3e9, 2).steps(LABEL)), Machine.FREE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("2 GiB");
    }
}
