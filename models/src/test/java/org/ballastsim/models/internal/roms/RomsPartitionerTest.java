package org.ballastsim.models.internal.roms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small cases, worked by hand. */
class RomsPartitionerTest {
    private final RomsPartitioner roms = new RomsPartitioner();

    @ParameterizedTest
    @CsvSource({"41, 4, 10 11 11 9", "80, 2, 40 40", "10, 4, 2 3 3 2", "7, 2, 4 3"})
    void onlyTheEndTilesShrink(int cells, int pieces, String sizes) {
        assertThat(Arrays.stream(roms.split(cells, pieces)).mapToObj(Integer::toString))
                .containsExactly(sizes.split(" "));
    }

    @Test
    void aLayoutThatLeavesATileEmptyIsRefused() {
        assertThatThrownBy(() -> roms.partition(TestRequest.onGrid(0, 41, 80).with("layout", 10, 1)))
                .hasMessageContaining("leaves a tile empty");
    }

    @Test
    void theEndTilesHaveToBeAsWideAsTheHalo() {
        TestRequest request = TestRequest.onGrid(0, 10, 10).with("layout", 4, 1);
        assertThat(new RomsRules().stops(roms.partition(request), request, "")).isEmpty();
        assertThat(new RomsRules().stops(roms.partition(request), request.with("halo", 3), ""))
                .hasSize(1);
    }
}
