package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** CICE's halo on four blocks of 3 x 4 cells in a ring, each with its own rank, at a byte a cell. */
class CiceHaloTest {
    private static List<Number> halo(String top, String keys) {
        Prediction run = Runs.predict(Runs.row(
                "domain={grid: [12, 4], boundary: {x: cyclic, y: " + top + "}}",
                "partitioner={type: cice, block: [3, 4], distribution_type: roundrobin}",
                "phases=[{halo: h, bytes: 1, " + keys + "}]"));
        return List.of(run.messages(), run.bytes());
    }

    @Test
    void aFoldSendsWholeRowsAgainAndAgain() {
        assertThat(halo("open", "")).containsExactly(8L, 8 * 4.0);
        // Each block sends its top rows to its two neighbours, its mirror, and the one beside that which is not itself.
        assertThat(halo("tripole", "")).containsExactly(12L, 8 * 4 + 4 * 4 * 2 * 3.0);
        assertThat(halo("tripoleT", "")).containsExactly(12L, 8 * 4 + 4 * 4 * 3 * 3.0);
    }

    @Test
    void aMessageWithFoldDataIsNeverMasked() {
        assertThat(halo("open", "where: j == 0")).containsExactly(8L, 8.0);
        assertThat(halo("tripole", "where: j == 0")).isEqualTo(halo("tripole", ""));
    }
}
