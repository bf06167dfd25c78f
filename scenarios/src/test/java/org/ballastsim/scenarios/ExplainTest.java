package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.analysis.Efficiency;
import org.junit.jupiter.api.Test;

class ExplainTest {
    /** The picture is figure 2 of Harlacher, Calotoiu, Dennis and Wolf (2016). */
    @Test
    void onRectanglesWaitingIsDirectBesideTheIceAndIndirectTowardsTheEquator() {
        Scenario seaIce = Scenario.example("sea-ice");
        Explanation explanation = Study.of(seaIce).explain("rectangles");
        Partition partition = explanation.internal().prepared().partition();
        var grid = (Grid) explanation.internal().prepared().domain().topology();
        RankTimes ice = Study.of(seaIce.with("steps", "1").with("phases", "[{compute: ice, cost: 1s * ice}]"))
                .explain("rectangles")
                .prediction()
                .compute();

        // How many ranks, corners included, lie between each rank and the nearest with ice.
        int[] distance = IntStream.range(0, partition.ranks())
                .map(rank -> ice.of(rank) > 0 ? 0 : 99)
                .toArray();
        for (int pass = 0; pass < 4; pass++) {
            for (int n = 0; n < 9 * grid.cells(); n++) {
                int other = grid.cellAt(grid.index(n / 9, 0) + n % 3 - 1, grid.index(n / 9, 1) + n / 3 % 3 - 1, 0);
                int rank = partition.rankOf(n / 9);
                distance[rank] =
                        other < 0 ? distance[rank] : Math.min(distance[rank], distance[partition.rankOf(other)] + 1);
            }
        }
        BiFunction<RankTimes, Integer, Double> meanAt = (times, away) -> IntStream.range(0, distance.length)
                .filter(rank -> distance[rank] == away)
                .mapToDouble(times::of)
                .average()
                .orElseThrow();

        RankTimes direct = explanation.directWaiting();
        RankTimes indirect = explanation.indirectWaiting();
        int mostDirect = IntStream.range(0, distance.length)
                .boxed()
                .max(Comparator.comparingDouble(direct::of))
                .orElseThrow();
        assertThat(distance[mostDirect]).isLessThanOrEqualTo(1);
        assertThat(meanAt.apply(direct, 1)).isGreaterThan(meanAt.apply(direct, 2));
        assertThat(List.of(meanAt.apply(indirect, 0), meanAt.apply(indirect, 1), meanAt.apply(indirect, 2)))
                .isSorted();
        for (int i = 0; i < grid.size(0); i++) {
            int atEquator = partition.rankOf(grid.cellAt(i, 90, 0));
            assertThat(indirect.of(atEquator)).isGreaterThan(4 * direct.of(atEquator));
        }
    }

    @Test
    void ranksThatTakeTurnsLoseSerialisationAndNotBalance() {
        Explanation explanation = Study.of(Runs.row(
                        "ranks=2",
                        "phases=[{compute: a, cost: 1us * (i < 4)}, {halo: x, bytes: 1000},"
                                + " {compute: b, cost: 1us * (i > 3)}, {barrier: y}]"))
                .explain();
        Efficiency efficiency = explanation.internal().efficiency();
        // Rank 1 has rank 0's message at 12 and works until 16; its barrier message is taken at 23.
        assertThat(Stream.of(
                                efficiency.loadBalance(),
                                efficiency.serialisation(),
                                efficiency.transfer(),
                                efficiency.parallel())
                        .mapToDouble(OptionalDouble::orElseThrow)
                        .toArray())
                .containsExactly(new double[] {1, 0.5, 8 / 23.0, 4 / 23.0}, within(1e-12));
        assertThat(explanation.waitingCausedBy())
                .containsOnlyKeys("a", "x", "b", "y")
                .containsEntry("y", 0.0);
    }
}
