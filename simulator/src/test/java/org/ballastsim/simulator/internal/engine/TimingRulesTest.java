package org.ballastsim.simulator.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.PairwiseRound;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each rule, worked by hand in microseconds. On this link, 1,000 bytes take 1 us of wire. */
class TimingRulesTest {
    private static final long US = 1_000_000;
    private static final double UNLIMITED = Double.POSITIVE_INFINITY;
    private static final Link LINK = new Link(5 * US, 1e9, US);
    private static final Machine PLAIN = new Machine(1, LINK, LINK, 0, UNLIMITED);
    private static final PhaseLabel LABEL = new PhaseLabel("phase", "test");

    private static Step work(double... microseconds) {
        return new Step.Work(
                LABEL, Arrays.stream(microseconds).map(us -> us * 1e-6).toArray());
    }

    /** Takes a source, a destination and a size for each message. */
    private static Exchange exchange(int ranks, int parts, int... triples) {
        IntFunction<IntStream> column =
                c -> IntStream.range(0, triples.length / 3).map(n -> triples[3 * n + c]);
        return new Exchange(
                ranks,
                column.apply(0).toArray(),
                column.apply(1).toArray(),
                column.apply(2).asDoubleStream().toArray(),
                parts);
    }

    private static Schedule after(Step work, Exchange exchange) {
        return new Schedule(
                exchange.ranks(), 1, List.of(work, new Step.Post(LABEL, exchange), new Step.Await(LABEL, exchange)));
    }

    private static Schedule only(Exchange exchange) {
        return new Schedule(exchange.ranks(), 1, exchange.steps(LABEL));
    }

    private static long[] us(long... microseconds) {
        return Arrays.stream(microseconds).map(time -> time * US).toArray();
    }

    @ParameterizedTest
    @EnumSource
    void aLoneMessageTakesTwoOverheadsTheLatencyAndItsWire(Replay engine) {
        assertThat(engine.split(only(exchange(2, 1, 0, 1, 3000)), PLAIN).finish())
                .isEqualTo(us(1, 1 + 3 + 5 + 1));
    }

    @ParameterizedTest
    @EnumSource
    void messagesLeaveInRisingOrderFromTheNextRankAndShareTheWire(Replay engine) {
        // Rank 1 serves rank 2 first: its wire is busy from 1 to 11, and then for rank 0 until 21.
        assertThat(engine.split(only(exchange(3, 1, 1, 0, 10_000, 1, 2, 10_000)), PLAIN)
                        .finish())
                .isEqualTo(us(27, 2, 17));
    }

    @ParameterizedTest
    @EnumSource
    void theWireStaysBusyIntoTheNextExchange(Replay engine) {
        List<Part> body = new ArrayList<>(exchange(3, 1, 0, 1, 20_000).steps(LABEL));
        body.addAll(exchange(3, 1, 0, 2, 1000).steps(LABEL));
        assertThat(engine.split(new Schedule(3, 1, body), PLAIN).finish()).isEqualTo(us(2, 27, 21 + 1 + 5 + 1));
    }

    @ParameterizedTest
    @EnumSource
    void aReceiverTakesMessagesByTheirFirstByte(Replay engine) {
        // Rank 2's message streams in from 6 to 16. Rank 1's starts at 8 and would be in by 10, but has to follow it.
        TimeSplit split = engine.split(after(work(0, 2, 0), exchange(3, 1, 1, 0, 2000, 2, 0, 10_000)), PLAIN);
        assertThat(split.finish()).isEqualTo(us(16 + 2 + 1, 3, 1));
        assertThat(split.waiting()).isEqualTo(us(2, 0, 0));
        assertThat(split.transfer()).isEqualTo(us(17, 1, 1));
    }

    @ParameterizedTest
    @EnumSource
    void onATieTheLowerSourceIsFirst(Replay engine) {
        // With o = 4 both first bytes come at 9. Large first: ready at 19 and 20, done at 27. Small first: done at 24.
        var link = new Link(5 * US, 1e9, 4 * US);
        var machine = new Machine(1, link, link, 0, UNLIMITED);
        assertThat(engine.split(only(exchange(3, 1, 1, 0, 10_000, 2, 0, 1000)), machine)
                        .finish()[0])
                .isEqualTo(27 * US);
        assertThat(engine.split(only(exchange(3, 1, 2, 0, 10_000, 1, 0, 1000)), machine)
                        .finish()[0])
                .isEqualTo(24 * US);
    }

    @ParameterizedTest
    @EnumSource
    void everyRankPaysTheCallAndPacksWhatItKeeps(Replay engine) {
        // Rank 0: call 2, packing 4 + 6, overhead 1. Rank 1 has the message at 13 + 2 + 5, takes 1, and unpacks for 4.
        var machine = new Machine(1, LINK, LINK, 2 * US, 0.5e9);
        assertThat(engine.split(only(exchange(3, 1, 0, 1, 2000, 0, 0, 3000)), machine)
                        .finish())
                .isEqualTo(us(13, 25, 2));
    }

    @ParameterizedTest
    @EnumSource
    void ranksOnOneNodeUseItsLink(Replay engine) {
        var machine = new Machine(2, LINK, new Link(US, UNLIMITED, 0), 0, UNLIMITED);
        assertThat(engine.split(only(exchange(4, 1, 0, 1, 1000, 1, 2, 1000)), machine)
                        .finish())
                .isEqualTo(us(0, 1, 8, 0));
    }

    @ParameterizedTest
    @EnumSource
    void dataForOneRankTravelsTogetherInEqualParts(Replay engine) {
        // Three parts of 2,000 bytes leave at 1, 3 and 5; the last is in at 12.
        TimeSplit split = engine.split(only(exchange(3, 3, 0, 1, 2500, 0, 2, 0, 0, 1, 3500)), PLAIN);
        assertThat(split.finish()).isEqualTo(us(3, 13, 0));
        assertThat(split.messages()).isEqualTo(3);
        assertThat(split.bytes()).isEqualTo(6000);
    }

    @ParameterizedTest
    @EnumSource
    void messagesTravelDuringWork(Replay engine) {
        Exchange exchange = exchange(2, 1, 0, 1, 1000);
        var overlapped = new Schedule(
                2, 1, List.of(new Step.Post(LABEL, exchange), work(0, 20), new Step.Await(LABEL, exchange)));
        assertThat(engine.split(overlapped, PLAIN).finish()).isEqualTo(us(1, 21));
    }

    @ParameterizedTest
    @EnumSource
    void aCollectivePaysOneCallAndWaitsForTheLastToEnter(Replay engine) {
        Traffic swap = new PairwiseRound(2, rank -> 1 - rank, rank -> 0);
        var collective = new Step.Collective(LABEL, List.of(swap, swap), Dependence.EVERYONE);
        // Rank 1 sends at 33 and is through round one at 34, rank 0 at 39. Round two: sent at 35 and 40.
        TimeSplit split = engine.split(
                new Schedule(2, 1, List.of(work(0, 30), collective)), new Machine(1, LINK, LINK, 2 * US, UNLIMITED));
        assertThat(split.finish()).isEqualTo(us(41, 46));
        assertThat(split.waiting()).isEqualTo(us(30, 0));
        assertThat(split.messages()).isEqualTo(4);
    }

    @ParameterizedTest
    @EnumSource
    void timesAreRoundedToTheNearestPicosecond(Replay engine) {
        var link = new Link(0, 3e12, 0);
        // Work of 2.6 ps, then 5 bytes at 3 a picosecond.
        TimeSplit split =
                engine.split(after(work(2.6e-6, 0), exchange(2, 1, 0, 1, 5)), new Machine(1, link, link, 0, UNLIMITED));
        assertThat(split.finish()).containsExactly(3, 5);
    }

    @ParameterizedTest
    @EnumSource
    void loopsRepeatInTheStepsThatDivide(Replay engine) {
        // Of steps 0 to 6, the inner loop runs in 0 and 6.
        Part inner = new Part.Loop(10, 3, List.of(work(100)));
        Part varying = new Part.Varying(step -> List.of(work(step)));
        var schedule = new Schedule(1, 7, List.of(new Part.Loop(2, 2, List.of(varying, inner))));
        assertThat(engine.split(schedule, PLAIN).finish()).isEqualTo(us(2 * (2 + 4 + 6) + 2 * 2 * 10 * 100));
        assertThat(StepCounts.steps(schedule)).isEqualTo(2 * 4 + 2 * 2 * 10);
    }

    @ParameterizedTest
    @EnumSource
    void refusesMoreThanAHundredDays(Replay engine) {
        double day = 86_400e6;
        assertThat(engine.split(new Schedule(1, 100, List.of(work(day))), PLAIN).finish())
                .containsExactly(Picoseconds.LIMIT);
        Part endless = new Part.Loop(Integer.MAX_VALUE, 1, List.of(work(1)));
        Part varying = new Part.Varying(step -> List.of(work(day)));
        for (Schedule tooLong : List.of(
                new Schedule(1, Integer.MAX_VALUE, List.of(endless)),
                new Schedule(
                        2,
                        Integer.MAX_VALUE,
                        List.of(new Part.Loop(
                                1000, 1, exchange(2, 1, 0, 1, 8, 1, 0, 8).steps(LABEL)))),
                new Schedule(1, 101, List.of(varying)),
                new Schedule(1, 999, List.of(varying)))) {
            assertThatThrownBy(() -> engine.split(tooLong, PLAIN)).hasMessageContaining("limit of 100 days");
        }
    }
}
