package org.ballastsim.models.internal.wrf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small cases, worked by hand. */
class WrfPartitionerTest {
    private final WrfPartitioner wrf = new WrfPartitioner();

    @ParameterizedTest
    @CsvSource({"61, 4, 15 15 15 16", "22, 4, 6 5 5 6", "23, 4, 6 5 6 6", "74, 2, 37 37"})
    void theLargerPatchesLieAtTheEnds(int points, int pieces, String sizes) {
        assertThat(Arrays.stream(wrf.split(points, pieces)).mapToObj(Integer::toString))
                .containsExactly(sizes.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"8, 2, 4", "448, 16, 28", "896, 28, 32", "13, 1, 13"})
    void theLayoutIsTheSquarestWhateverTheGrid(int ranks, int columns, int rows) {
        assertThat(wrf.layout(new Grid(new int[] {9000, 40}), ranks)).containsExactly(columns, rows);
    }

    @Test
    void onlySinceVersionFourPatchesNeedTenPoints() {
        TestRequest request = TestRequest.onGrid(0, 39, 40).with("layout", 4, 4);
        assertThat(new WrfRules().stops(wrf.partition(request), request, "4"))
                .singleElement()
                .asString()
                .contains("at most 3 x 4");
        assertThat(new WrfRules().stops(wrf.partition(request), request, "3.8.1"))
                .isEmpty();
    }
}
