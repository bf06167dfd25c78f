package org.ballastsim.partitioners.internal.balance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WeightedChainTest {
    /** The best over all ways of cutting, by dynamic programming. */
    private static double leastLargestLoad(WeightedChain chain, int items, int pieces, int most) {
        double[] best = new double[items + 1];
        Arrays.fill(best, 1, items + 1, Double.POSITIVE_INFINITY);
        for (int piece = 0; piece < pieces; piece++) {
            for (int end = items; end > 0; end--) {
                for (int start = Math.max(0, end - most); start < end; start++) {
                    best[end] = Math.min(best[end], Math.max(best[start], chain.load(start, end)));
                }
            }
        }
        return best[items];
    }

    @Test
    void noOtherCutHasALighterHeaviestPiece() {
        var random = new Random(1);
        for (int trial = 0; trial < 3000; trial++) {
            int items = 1 + random.nextInt(30);
            int pieces = 1 + random.nextInt(9);
            int most = (items - 1) / pieces + 1 + random.nextInt(1 + random.nextInt(items));
            List<double[]> weights = Stream.generate(() -> random.doubles(items)
                            .map(x -> x < 0.3 ? 0 : Math.pow(x, 8))
                            .toArray())
                    .limit(1 + random.nextInt(2))
                    .toList();
            WeightedChain chain =
                    new Weights(weights).along(IntStream.range(0, items).toArray(), 0, items);

            int[] cuts = chain.cut(pieces, most);

            assertThat(cuts).startsWith(0).endsWith(items);
            double largest = 0;
            for (int piece = 0; piece < pieces; piece++) {
                assertThat(cuts[piece + 1] - cuts[piece])
                        .as("trial %d", trial)
                        .isBetween(items >= pieces ? 1 : 0, most);
                largest = Math.max(largest, chain.load(cuts[piece], cuts[piece + 1]));
            }
            assertThat(largest).as("trial %d", trial).isEqualTo(leastLargestLoad(chain, items, pieces, most));
        }
    }
}
