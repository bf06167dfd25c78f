package org.ballastsim.models.internal.fms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Domain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small cases, worked by hand. Maps have the south at the top, a digit for a rank, and a dot for no rank. */
class FmsPartitionerTest {
    private static final Partitioner FMS = new FmsPartitioner();
    private static final String CORNER = "~##### ###### ###### ######";

    @ParameterizedTest
    @CsvSource({"18, 4, 5 4 4 5", "11, 4, 3 3 3 2", "11, 3, 4 3 4", "10, 3, 4 2 4", "8, 5, 2 2 2 1 1"})
    void fmsSplitsSymmetricallyWhereItCan(int cells, int pieces, String sizes) {
        assertThat(Arrays.stream(FmsLayout.split(cells, pieces)).mapToObj(Integer::toString))
                .containsExactly(sizes.split(" "));
    }

    @Test
    void fmsLowersItsColumnsUntilTheyDivideTheRanks() {
        // The root of 150 x 360 / 200 is 16.4.
        assertThat(FmsLayout.layout(360, 200, 150)).containsExactly(15, 10);
    }

    @Test
    void aTileIsMaskedIfItsHaloIsLandToo() {
        Function<Domain, TestRequest> masked =
                domain -> new TestRequest(domain, 0).with("layout", 3, 2).with("mask_table", "auto");
        assertThat(masked.apply(TestRequest.drawn(CORNER)).map(FMS)).isEqualTo("00.... 00.... ...... ......");
        assertThat(masked.apply(TestRequest.drawn(CORNER, Boundary.CYCLIC)).map(FMS))
                .isEqualTo("00..11 00..11 ...... ......");
        assertThat(masked.apply(TestRequest.drawn(CORNER)).with("mask_halo", 2).map(FMS))
                .isEqualTo("0011.. 0011.. 2233.. 2233..");
        assertThat(masked.apply(TestRequest.drawn("###### ###### ###### ~#####", Boundary.CLOSED, Boundary.TRIPOLE))
                        .map(FMS))
                .isEqualTo("...... ...... 00..11 00..11");
    }

    @Test
    void withoutALayoutTheMaskLetsTheTilesBeSmaller() {
        assertThat(new TestRequest(TestRequest.drawn("~~~~#### ~~~~####"), 2)
                        .with("mask_table", "auto")
                        .with("mask_halo", 0)
                        .map(FMS))
                .isEqualTo("0011.... 0011....");
    }

    @Test
    void aMaskTableIsCheckedAgainstItselfAndTheOcean(@TempDir Path folder) {
        Function<String, String> read = table -> {
            Path file = assertDoesNotThrow(() -> Files.writeString(
                    folder.resolve("table"), table.replace(' ', '\n').replace('_', ' ')));
            return new TestRequest(TestRequest.drawn(CORNER), 0)
                    .with("mask_table", file)
                    .map(FMS);
        };
        assertThat(read.apply("2_of_6_are_land 3,_2_!_layout 2,1,7 3_2_north-east"))
                .isEqualTo("00..11 00..11 2233.. 2233..");
        assertThat(read.apply("2 3,2 2,1 3,2")).isEqualTo("00..11 00..11 2233.. 2233..");
        assertThatThrownBy(() -> read.apply("2 3,2 2,1")).hasMessageContaining("declares 2 masked tiles, but lists 1");
        assertThatThrownBy(() -> read.apply("1 3,2 1,3")).hasMessageContaining("outside the layout");
        assertThatThrownBy(() -> read.apply("1 3,2 1,1")).hasMessageContaining("1 tile with water");
    }
}
