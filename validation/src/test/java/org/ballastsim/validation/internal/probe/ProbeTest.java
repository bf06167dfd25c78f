package org.ballastsim.validation.internal.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.mpi.internal.job.MpiJob;
import org.ballastsim.mpi.internal.rank.RankJob;
import org.ballastsim.mpi.internal.rank.RankResult;
import org.ballastsim.mpi.internal.rank.ReceivedTotals;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.simulator.internal.analysis.Spread;
import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The probe on a simulated machine, whose values it has to find again. */
class ProbeTest {
    private static final long US = 1_000_000;
    private static final Link NETWORK = new Link(5 * US, 2e9, US, 2 * US, 16_384, List.of());
    private static final Link NODE = new Link(
            US / 2,
            1e11,
            US / 4,
            US / 2,
            1024,
            List.of(new Link.Tier(1025, new Link(US / 2, 1e11, US / 4), Double.POSITIVE_INFINITY, 8e9)));

    /** Four ranks on two nodes. */
    private record Simulated(Machine machine) implements MpiJob {
        @Override
        public void require(int ranks) {
            assertThat(ranks).isEqualTo(4);
        }

        @Override
        public List<RankResult> execute(int ranks, IntFunction<RankJob> rankJobs, DoubleConsumer progress) {
            List<LongArrayList> exits =
                    Stream.generate(LongArrayList::new).limit(ranks).toList();
            Simulation.sweep(
                    Probe.experiments(ranks),
                    machine,
                    (step, timeStep, entry, exit) -> IntStream.range(0, ranks)
                            .forEach(rank -> exits.get(rank).add(exit[rank] / 1000)));
            return IntStream.range(0, ranks)
                    .mapToObj(rank -> new RankResult(
                            "model",
                            "node" + rank / 2,
                            BitSet.valueOf(new long[] {3}),
                            2,
                            List.of(new RankResult.ProgramRuns(
                                    new ReceivedTotals(0, 0, Map.of()),
                                    List.of(new RankResult.Run(exits.get(rank), 0))))))
                    .toList();
        }
    }

    private static final Machine TRUE = new Machine(2, NETWORK, NODE, 0, Double.POSITIVE_INFINITY);
    private static final Probe PROBE = Probe.measure(new Simulated(TRUE), 4, 1, new Monitor() {});

    @Test
    void findsTheValuesOfBothLinks() {
        FittedLink network = PROBE.network().orElseThrow();
        assertThat(network.eagerLimit()).isEqualTo(16_384);
        assertThat(network.ranges()).hasSize(2).allSatisfy(range -> {
            assertThat(range.flight().fixed()).isCloseTo(5e-6, withinPercentage(2));
            assertThat(1 / range.flight().perByte()).isCloseTo(2e9, withinPercentage(2));
            assertThat(range.sending().fixed()).isCloseTo(1e-6, withinPercentage(2));
            assertThat(range.receiving().fixed()).isCloseTo(2e-6, withinPercentage(2));
        });
        FittedLink node = PROBE.node().orElseThrow();
        assertThat(node.eagerLimit()).isEqualTo(1024);
        assertThat(1 / node.ranges().get(1).receiving().perByte()).isCloseTo(8e9, withinPercentage(2));
        assertThat(PROBE.doubts()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 700, 5000, 100_000, 2e7})
    void theFitPredictsAnExchangeThatWasNotMeasured(double bytes) {
        var fanOut = new Exchange(4, new int[] {0, 0, 0}, new int[] {1, 2, 3}, new double[] {bytes, bytes, bytes}, 2);
        ToDoubleFunction<Machine> time = machine -> {
            var split = new TimeSplit(4, machine);
            Simulation.sweep(new Schedule(4, 3, fanOut.steps(new PhaseLabel("p", "test"))), machine, split);
            return Spread.of(split.finish()).max();
        };
        assertThat(time.applyAsDouble(PROBE.beneath(TRUE))).isCloseTo(time.applyAsDouble(TRUE), withinPercentage(2));
    }

    @Test
    void oneSlowRunInFiveIsNoDoubtButTwoAre() {
        assertThat(Disturbances.scatter(List.of(1.0, 1.01, 3.0, 1.02, 1.05))).isEmpty();
        assertThat(Disturbances.scatter(List.of(1.0, 1.5, 3.0, 1.0, 1.0)))
                .hasValue("the machine is too noisy: the runs differ by 50%");
    }
}
