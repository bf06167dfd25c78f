package org.ballastsim.simulator.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.ballastsim.simulator.internal.engine.RandomRuns;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.junit.jupiter.api.Test;

/** Cases worked by hand, in milliseconds on a free network, and laws that hold for any run. */
class AnalyserTest {
    private static final double PLENTY = 1e9;
    private static final Offset<Double> EXACT = within(1e-12);

    private static Step work(String path, double... milliseconds) {
        return new Step.Work(
                new PhaseLabel(path, "compute"),
                Arrays.stream(milliseconds).map(ms -> ms / 1000).toArray());
    }

    /** Takes a source and a destination for each message. */
    private static List<Part> halo(String path, int ranks, double bytes, int... pairs) {
        int[] from = IntStream.range(0, pairs.length / 2).map(n -> pairs[2 * n]).toArray();
        int[] to = IntStream.range(0, from.length).map(n -> pairs[2 * n + 1]).toArray();
        return new Exchange(
                        ranks,
                        from,
                        to,
                        Arrays.stream(to).mapToDouble(n -> bytes).toArray(),
                        1)
                .steps(new PhaseLabel(path, "halo"));
    }

    private static Schedule schedule(int ranks, int steps, Object... parts) {
        return new Schedule(
                ranks,
                steps,
                Arrays.stream(parts)
                        .flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
                        .map(Part.class::cast)
                        .toList());
    }

    private static Analysis analyse(Schedule schedule, Machine machine, double room) {
        return Analyser.analyse(
                schedule,
                machine,
                room,
                timeline -> Simulation.sweep(schedule, machine, timeline),
                done -> assertThat(done).isBetween(0.0, 1.0));
    }

    private static Analysis analyse(Schedule schedule) {
        return analyse(schedule, Machine.FREE, PLENTY);
    }

    /** As "path rank short long", in whole microseconds summed over the ranks. */
    private static List<String> causes(Analysis analysis) {
        double scale = 1e6 * analysis.history().ranks();
        return analysis.causes().all().stream()
                .map(c -> c.path() + " " + c.rank() + " " + Math.round(scale * c.shortTerm()) + " "
                        + Math.round(scale * c.longTerm()))
                .toList();
    }

    private static Schedule chain(int steps) {
        return schedule(4, steps, work("work", 3, 2, 2, 2), halo("edges", 4, 8, 0, 1, 1, 0, 1, 2, 2, 1, 2, 3, 3, 2));
    }

    @Test
    void aWaitTravelsDownAChainOneRankAStep() {
        Analysis analysis = analyse(chain(5));
        assertThat(analysis.propagation().direct()).containsExactly(new double[] {0, 5e-3, 0, 0}, EXACT);
        assertThat(analysis.propagation().indirect()).containsExactly(new double[] {0, 0, 4e-3, 3e-3}, EXACT);
        assertThat(IntStream.range(0, 4)
                        .mapToDouble(analysis.propagation()::hops)
                        .toArray())
                .containsExactly(new double[] {0, 1, 2, 3}, EXACT);
        assertThat(analysis.propagation().byHops()).containsExactly(new double[] {0, 1.25e-3, 1e-3, 0.75e-3}, EXACT);
        assertThat(analysis.propagation().longestPairs(9))
                .extracting(pair -> pair.waiter() + " on " + pair.culprit())
                .containsExactly("1 on 0", "2 on 1", "3 on 2");
        assertThat(causes(analysis)).containsExactly("work 0 5000 7000");
    }

    @Test
    void aWaitIsSharedByWhatTheCulpritDidMoreOfAndWhatItWaited() {
        // Rank 1 waits 4 for rank 0, works 3 in b, and so holds rank 2 up for 5: that one did only 2, in c.
        // So D = 3 and V = 4, and 5 is shared as 15/7 and 20/7.
        Analysis analysis = analyse(schedule(
                3,
                1,
                work("a", 4, 0, 0),
                halo("x", 3, 8, 0, 1),
                work("b", 0, 3, 0),
                work("c", 0, 0, 2),
                halo("y", 3, 8, 1, 2)));
        assertThat(causes(analysis)).containsExactly("a 0 4000 2857", "b 1 2143 0");
        assertThat(analysis.criticalPath().legs())
                .extracting(leg -> leg.rank() + " until " + leg.to() / 1_000_000_000)
                .containsExactly("0 until 4", "1 until 7");
        assertThat(analysis.phases().stream()
                        .mapToDouble(analysis.criticalPath()::imbalance)
                        .toArray())
                .containsExactly(new double[] {8e-3 / 3, 0, 2e-3, 0, 0}, EXACT);
    }

    @Test
    void whatCameBeforeTwoRanksLastMetIsNotBlamed() {
        Analysis analysis = analyse(schedule(
                2, 1, work("a", 9, 1), halo("x", 2, 8, 0, 1, 1, 0), work("b", 3, 1), halo("y", 2, 8, 0, 1, 1, 0)));
        assertThat(causes(analysis)).containsExactly("a 0 8000 0", "b 0 2000 0");
    }

    @Test
    void aOneWayExchangeThatHeldNobodyUpHidesNoCause() {
        assertThat(causes(analyse(schedule(2, 1, work("a", 0, 1), halo("x", 2, 8, 0, 1), halo("y", 2, 8, 0, 1, 1, 0)))))
                .containsExactly("a 1 1000 0");
    }

    @Test
    void hotSpotsShowWhatTheTotalsHide() {
        Part moving = new Part.Varying(step -> List.of(work("sun", step == 0 ? 5 : 1, step == 1 ? 5 : 1)));
        Analysis analysis = analyse(schedule(2, 2, moving));
        PhaseTimer sun = analysis.phases().get(0);
        assertThat(sun.imbalance()).isZero();
        assertThat(analysis.hotSpots().stepwiseImbalance(sun)).isCloseTo(4e-3, EXACT);
        assertThat(analysis.hotSpots().spots())
                .containsExactly(
                        new HotSpots.Spot("sun", 0, 1, 0, 5e-3, 3e-3), new HotSpots.Spot("sun", 1, 1, 1, 5e-3, 3e-3));
    }

    @Test
    void clocksAddUpByRegionAndByType() {
        Part inner = new Part.Loop(2, 1, halo("r/x", 2, 100, 0, 1, 1, 0));
        Schedule schedule = schedule(
                2,
                2,
                new Part.Loop(3, 1, List.of(work("r/a", 4, 0), work("r/b", 0, 2), inner)),
                halo("y", 2, 128.5, 0, 1));
        Analysis analysis = analyse(schedule);
        var counted = new Schedule(2, 2, schedule.body(), Map.of("r", 6.0, "r/a", 6.0, "r/b", 6.0, "r/x", 12.0));
        Function<ClockLine, String> spell = l -> "%d %s %.0f %.0f %d %.0f"
                .formatted(l.depth(), l.name(), 1e3 * l.time().mean(), l.calls(), l.messages(), 1e3 * l.unbalance());
        assertThat(ClockLine.tree(analysis.phases(), counted))
                .map(spell)
                .containsExactly("0 r 24 6 24 18", "1 a 12 6 0 12", "1 b 6 6 0 6", "1 x 6 12 24 0", "0 y 0 2 2 0");
        assertThat(ClockLine.byType(analysis.phases(), counted))
                .map(spell)
                .containsExactly("0 compute 18 12 0 18", "0 halo 6 14 26 0");
        assertThat(analysis.phases().get(0).imbalancePercent().orElseThrow()).isCloseTo(100, EXACT);
        assertThat(analysis.operations().all())
                .extracting(o -> o.name() + " " + o.calls())
                .containsExactly("isend 13.0", "waitall 14.0");
        assertThat(analysis.operations().sizes())
                .containsExactly(new MpiCallTotals.SizeClass(128, 24, 2400), new MpiCallTotals.SizeClass(256, 2, 257));
    }

    @Test
    void withLittleRoomItCoversTheWholeStepsThatFit() {
        Schedule chain = chain(100);
        Analysis analysis = Analyser.analyse(
                chain, Machine.FREE, 20_000, timeline -> Simulation.events(chain, Machine.FREE, timeline), done -> {});
        int steps = analysis.history().wholeSteps();
        assertThat(steps).isBetween(2, 99);
        assertThat(causes(analysis)).isEqualTo(causes(analyse(chain(steps))));
        assertThat(analysis.phases().get(0).time().max()).isCloseTo(0.3, EXACT);
    }

    @Test
    void causesAddUpToAllWaitingAndTheCriticalPathToTheRunTime() {
        int withIndirectWaiting = 0;
        for (int seed = 0; seed < 2000; seed++) {
            var random = new RandomRuns(seed);
            Schedule schedule = random.schedule();
            Analysis analysis = analyse(schedule, random.machine(), PLENTY);
            double waiting = Spread.of(analysis.split().waiting()).mean();
            double time = Spread.of(analysis.split().finish()).max();
            double indirect =
                    Arrays.stream(analysis.propagation().indirect()).average().orElseThrow();
            var close = within(1e-12 * time + 1e-30);
            List<Cause> causes = analysis.causes().all();
            assertThat(causes.stream().mapToDouble(Cause::total).sum())
                    .as("causes, seed %d", seed)
                    .isCloseTo(waiting, close);
            assertThat(causes.stream().mapToDouble(Cause::longTerm).sum())
                    .as("long-term, seed %d", seed)
                    .isCloseTo(indirect, close);
            assertThat(analysis.propagation().total()).isCloseTo(waiting, close);
            assertThat(analysis.phases().stream()
                            .mapToDouble(analysis.criticalPath()::time)
                            .sum())
                    .as("path, seed %d", seed)
                    .isCloseTo(time, close);
            assertThat(analysis.operations().sizes().stream()
                            .mapToLong(MpiCallTotals.SizeClass::messages)
                            .sum())
                    .isEqualTo(analysis.split().messages());
            withIndirectWaiting += indirect > 0 ? 1 : 0;
        }
        assertThat(withIndirectWaiting).isGreaterThan(500);
    }

    private static double[] figures(Analysis analysis) {
        var all = new DoubleArrayList();
        for (PhaseTimer phase : analysis.phases()) {
            all.addAll(List.of(
                    phase.time().max(),
                    phase.waiting(),
                    (double) phase.messages(),
                    phase.bytes(),
                    analysis.causes().shortTerm(phase),
                    analysis.causes().longTerm(phase),
                    analysis.criticalPath().time(phase),
                    analysis.criticalPath().imbalance(phase),
                    analysis.hotSpots().stepwiseImbalance(phase)));
        }
        for (int rank = 0; rank < analysis.history().ranks(); rank++) {
            all.addAll(List.of(
                    analysis.causes().ofRank(rank),
                    analysis.propagation().direct()[rank],
                    analysis.propagation().hops(rank)));
        }
        analysis.hotSpots()
                .spots()
                .forEach(spot -> all.addAll(List.of((double) spot.steps(), (double) spot.worstStep(), spot.time())));
        analysis.operations().all().forEach(call -> all.addAll(List.of(call.calls(), call.bytes(), call.time())));
        analysis.operations().sizes().forEach(size -> all.add(size.bytes()));
        all.addAll(DoubleList.of(analysis.propagation().byHops()));
        return all.toDoubleArray();
    }

    private static void assertSame(double[] found, double[] expected, int seed) {
        assertThat(found).as("seed %d", seed).hasSameSizeAs(expected);
        for (int n = 0; n < found.length; n++) {
            assertThat(found[n])
                    .as("figure %d, seed %d", n, seed)
                    .isCloseTo(expected[n], within(1e-10 * expected[n] + 1e-17));
        }
    }

    /** The event engine skips nothing. With little room, the sweep begins to skip early. */
    @Test
    void skippingChangesNoFigure() {
        int withPeriods = 0;
        int cutShort = 0;
        for (int seed = 0; seed < 300; seed++) {
            var random = new RandomRuns(seed);
            Schedule schedule = random.longSchedule();
            Machine machine = random.machine();
            double room = seed % 4 == 0 ? 1e5 : 1e7;
            Analysis found = analyse(schedule, machine, room);
            boolean skipped = !found.history().periods().isEmpty();
            if (skipped && !found.history().isComplete()) {
                continue;
            }
            Analysis expected = Analyser.analyse(
                    schedule,
                    machine,
                    skipped ? PLENTY : room,
                    timeline -> Simulation.events(schedule, machine, timeline),
                    done -> {});
            assertSame(figures(found), figures(expected), seed);
            withPeriods += skipped ? 1 : 0;
            cutShort += found.history().isComplete() ? 0 : 1;
        }
        assertThat(withPeriods)
                .as("the runs whose causes were traced through skipped steps")
                .isGreaterThan(30);
        assertThat(cutShort).as("those that were too long for the history").isGreaterThan(30);
    }
}
