package org.ballastsim.models.internal.nemo;

import static org.assertj.core.api.Assertions.assertThat;

import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Domain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small cases, worked by hand. Maps have the south at the top, a digit for a rank, and a dot for no rank. */
class NemoPartitionerTest {
    private static final Partitioner NEMO = new NemoPartitioner();

    @ParameterizedTest
    @CsvSource({"CLOSED, 00001111222333", "TRIPOLE, 00001111222233", "TRIPOLE_T, 00001111222333"})
    void nemoTakesTheShortfallFromTheRowAtTheFold(Boundary top, String column) {
        assertThat(new TestRequest(TestRequest.drawn("~ ".repeat(14), Boundary.CLOSED, top), 0)
                        .with("layout", 1, 4)
                        .map(NEMO)
                        .replace(" ", ""))
                .isEqualTo(column);
    }

    @Test
    void nemoGivesLandToSpareRanks() {
        Domain east = TestRequest.drawn("#####~ ###### ###### ######");
        assertThat(new TestRequest(east, 0).with("layout", 3, 2).map(NEMO)).isEqualTo("....00 ....00 ...... ......");
        assertThat(new TestRequest(east, 2).with("layout", 3, 2).map(NEMO)).isEqualTo("11..00 11..00 ...... ......");
        assertThat(new TestRequest(east, 0)
                        .with("layout", 3, 2)
                        .with("xios", true)
                        .map(NEMO))
                .isEqualTo("....00 ....00 11.... 11....");
    }

    @Test
    void nemoChoosesTheSmallestSubdomainsThatItsRanksCover() {
        // With halos, 2 x 1, 3 x 1 and 4 x 1 have the areas 24, 20 and 16. The ring makes three of the last wet.
        Domain half = TestRequest.drawn("~~~~#### ~~~~####");
        assertThat(new TestRequest(half, 2).map(NEMO)).isEqualTo("000111.. 000111..");
        assertThat(new TestRequest(half, 3).map(NEMO)).isEqualTo("001122.. 001122..");
    }
}
