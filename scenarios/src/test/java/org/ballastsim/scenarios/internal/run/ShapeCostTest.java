package org.ballastsim.scenarios.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Costs that follow the shape of a patch, and work that threads do not share. */
class ShapeCostTest {
    private static double[] microseconds(String domain, String partitioner, String phase, String more) {
        Prediction run = Study.of(Scenario.parse("{domain: " + domain + ", partitioner: " + partitioner
                        + ", phases: [{compute: a, " + phase + "}], " + more + "}"))
                .compare()
                .predictions()
                .get(0);
        return IntStream.range(0, run.ranks())
                .mapToDouble(rank -> Math.rint(1e6 * run.compute().of(rank)))
                .toArray();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [12, 5]   | [2, 1]    | patch_nx     | 6
            [12, 5]   | [2, 1]    | patch_ny     | 5
            [12, 5]   | [2, 1]    | patch_nz     | 1
            [12, 5]   | [2, 1]    | patch_cells  | 30
            [12, 5]   | [2, 1]    | patch_ghosts | 26
            [12]      | [2]       | patch_ghosts | 2
            [4, 3, 5] | [2, 1, 1] | patch_nz     | 5
            [4, 3, 5] | [2, 1, 1] | patch_ghosts | 110
            """)
    void aBlockHasItsExtentsAndItsRing(String grid, String layout, String name, double value) {
        assertThat(microseconds(
                        "{grid: " + grid + "}",
                        "{type: cartesian, layout: " + layout + "}",
                        "per_patch: 1us * " + name,
                        "ranks: 2"))
                .containsExactly(value, value);
    }

    /** Three cells in a corner have 12 round them. */
    @Test
    void aRaggedPatchHasTheCellsRoundIt() {
        assertThat(microseconds(
                        "{grid: [2, 2], mask: i + j < 2}", "hilbert", "per_patch: 1us * patch_ghosts", "ranks: 1"))
                .containsExactly(12);
    }

    @Test
    void aNameOfTheUsersHidesThatOfAShape() {
        assertThat(microseconds(
                        "{grid: [4, 4]}",
                        "cartesian",
                        "per_patch: 1us * patch_nx",
                        "ranks: 1, parameters: {patch_nx: 9}"))
                .containsExactly(9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cost: 1us * patch_nx | only in per_patch
            per_patch: 1us * i   | differs from cell to cell
            threaded: maybe      | true or false
            """)
    void refusals(String phase, String message) {
        assertThatThrownBy(() -> microseconds("{grid: [4, 4]}", "cartesian", phase, "ranks: 1"))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"true, 2", "false, 8"})
    void oneThreadDoesTheWorkThatIsNotThreaded(boolean threaded, double time) {
        assertThat(microseconds(
                        "{grid: [4, 4]}",
                        "{type: cice, block: [2, 2]}",
                        "cost: 1us, threaded: " + threaded,
                        "ranks: 1, threads: 4, changes: [{speed_up: a, by: 2}]"))
                .containsExactly(time);
    }
}
