package org.ballastsim.patterns.internal.phase;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AlgorithmsTest {
    /** Each round as "from>to:bytes ...". */
    private static List<String> spell(List<Traffic> rounds) {
        return rounds.stream()
                .map(round -> IntStream.range(0, round.ranks())
                        .filter(rank -> round.sends(rank) > 0)
                        .mapToObj(rank -> rank + ">" + round.destination(rank, 0) + ":" + (int) round.bytes(rank, 0))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void recursiveDoublingFoldsInTheRanksBeyondAPowerOfTwo() {
        assertThat(spell(Algorithms.recursiveDoubling(6, 8)))
                .containsExactly("0>1:8 2>3:8", "1>3:8 3>1:8 4>5:8 5>4:8", "1>4:8 3>5:8 4>1:8 5>3:8", "1>0:8 3>2:8");
        assertThat(Algorithms.recursiveDoubling(1, 8)).isEmpty();
    }

    @Test
    void treesCarryOnePartOrOneForEachRankBelow() {
        assertThat(spell(Algorithms.upTree(7, 7, 8, false)))
                .containsExactly("1>0:8 3>2:8 5>4:8", "2>0:8 6>4:8", "4>0:8");
        assertThat(spell(Algorithms.upTree(7, 7, 8, true)))
                .containsExactly("1>0:8 3>2:8 5>4:8", "2>0:16 6>4:8", "4>0:24");
        assertThat(spell(Algorithms.downTree(7, 7, 8, false)))
                .containsExactly("0>4:8", "0>2:8 4>6:8", "0>1:8 2>3:8 4>5:8");
        assertThat(spell(Algorithms.downTree(7, 7, 8, true)))
                .containsExactly("0>4:24", "0>2:16 4>6:8", "0>1:8 2>3:8 4>5:8");
    }

    @Test
    void eachCollectiveDependsOnJustTheRanksThatItsMessagesCarryWordOf() {
        for (CollectivePhase type : CollectivePhase.all()) {
            for (String algorithm : type.algorithms()) {
                for (int ranks = 1; ranks <= 35; ranks++) {
                    Step.Collective step = type.step(new PhaseLabel("c", "c"), algorithm, ranks, 1 + ranks % 6, 8);
                    long[] entry = new Random(ranks).longs(ranks, 0, 1000).toArray();
                    int[] last = new int[ranks];
                    step.dependence().findLast(entry, last);
                    assertThat(Arrays.stream(last)
                                    .mapToLong(rank -> entry[rank])
                                    .toArray())
                            .as("%s by %s on %d", type.name(), algorithm, ranks)
                            .isEqualTo(heard(step.rounds(), entry));
                }
            }
        }
    }

    /** The latest entry that each rank has had word of. */
    private static long[] heard(List<Traffic> rounds, long[] entry) {
        long[] heard = entry.clone();
        for (Traffic round : rounds) {
            long[] told = heard.clone();
            for (int rank = 0; rank < entry.length; rank++) {
                for (int n = 0; n < round.sends(rank); n++) {
                    heard[round.destination(rank, n)] = Math.max(heard[round.destination(rank, n)], told[rank]);
                }
            }
        }
        return heard;
    }

    @ParameterizedTest
    @ValueSource(strings = {"direct", "pairwise", "ring", "bruck"})
    void aGlobalFieldBringsEachRankAllOtherPartsOnce(String algorithm) {
        double[] owned = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000};
        List<Traffic> rounds = GlobalFieldPhase.rounds(algorithm, owned);
        for (int rank = 0; rank < owned.length; rank++) {
            int receiver = rank;
            assertThat(rounds.stream()
                            .mapToDouble(round -> round.unpackedBytes(receiver))
                            .sum())
                    .isEqualTo(1_111_111 - owned[rank]);
        }
    }
}
