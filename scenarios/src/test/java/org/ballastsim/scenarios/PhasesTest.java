package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of phase, from its YAML to figures worked by hand. */
class PhasesTest {
    private static Prediction run(String phase, String... more) {
        return Runs.predict(Runs.row(more).with("phases", "[" + phase + "]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {halo: h} | 6 | 48
            {halo: h, width: 3} | 10 | 128
            {halo: h, width: 0} | 0 | 0
            {halo: h, fields: 2, levels: 5, bytes: 4B} | 6 | 240
            {halo: h, levels: i} | 6 | 168
            {halo: h, where: i > 4} | 2 | 16
            {halo: h, messages: 4} | 24 | 48
            {stencil: s, bytes: 100} | 6 | 600
            {global_field: g, fields: 2} | 12 | 384
            {global_field: g, levels: i == 0} | 12 | 24
            {allreduce: c, algorithm: recursive doubling} | 8 | 64
            {barrier: c} | 8 | 0
            {scan: c, bytes: 1kB} | 8 | 8000
            {reduce: c} | 3 | 24
            {broadcast: c, algorithm: binomial} | 3 | 24
            {gather: c} | 3 | 32
            {scatter: c} | 3 | 32
            {alltoall: c, bytes: 10} | 12 | 120
            {region: r, repeat: 3, phases: [{halo: h, repeat: 2}, {barrier: c, repeat: 0}]} | 36 | 288
            """)
    void counts(String phase, long messages, double bytes) {
        assertThat(run(phase))
                .extracting(Prediction::messages, Prediction::bytes)
                .containsExactly(messages, bytes);
    }

    @ParameterizedTest
    @CsvSource({"allreduce, 16", "reduce, 16", "broadcast, 16", "gather, 17", "scatter, 17", "alltoall, 10", "scan, 16"
    })
    void timesACollective(String type, double microseconds) {
        // Two rounds of 8 us; a gather's second message is twice the size. In the all-to-all, the last of three leaves
        // at 3 and is taken at 3 + 1 + 5 + 1.
        assertThat(run("{" + type + ": c, bytes: 1000}").time()).isCloseTo(microseconds * 1e-6, within(1e-15));
    }

    @Test
    void packsAGlobalFieldButNotAnAllToAll() {
        // Each rank packs 3,000 bytes and unpacks as many.
        assertThat(run("{global_field: g, bytes: 500}", "machine.copy=1GB/s").time())
                .isEqualTo(16e-6);
        assertThat(run("{alltoall: a, bytes: 1000}", "machine.copy=1GB/s").time())
                .isEqualTo(10e-6);
    }

    @Test
    void aRootedCollectiveWaitsOnlyAlongItsTree() {
        String late = "{compute: w, cost: 100us * (cell == 4)}, ";
        assertThat(Runs.microseconds(run(late + "{reduce: c}"), Prediction::waiting))
                .containsExactly(100, 0, 0, 0);
        assertThat(Runs.microseconds(run(late + "{broadcast: c}"), Prediction::waiting))
                .containsExactly(0, 0, 0, 100);
    }

    @Test
    void computeIsSummedOverOwnedCellsPatchesAndRanks() {
        String phase = "{compute: w, cost: 1us + 10us * wet, per_patch: 100us, per_rank: 1ms}";
        // Of the blocks 0-2, 3-5 and 6-7 the second is all land, so two ranks are left with nothing.
        Prediction blocks = run(phase, "domain.mask=i < 2 or i == 7", "partitioner={type: hilbert, block: [3]}");
        assertThat(Runs.microseconds(blocks, Prediction::compute)).containsExactly(1123, 1112, 1000, 1000);
    }

    @Test
    void ghostsBetweenARanksOwnPatchesAreCopiedNotSent() {
        Prediction run = run(
                "{halo: h, bytes: 1000}", "ranks=1", "machine.copy=1GB/s", "partitioner={type: morton, block: [2]}");
        assertThat(run).extracting(Prediction::messages, Prediction::time).containsExactly(0L, 6e-6);
    }

    @Test
    void workAndMasksFollowTheStep() {
        // Steps 0, 2 and 4 run. Of the cells 0, 2 and 4, two lie on a border.
        Prediction run = run(
                "{compute: w, per_rank: 1us * step, every: 2}, {halo: h, where: cell == step, every: 2}", "steps=5");
        assertThat(run.compute().max()).isEqualTo(6e-6);
        assertThat(run.messages()).isEqualTo(2);
    }

    @Test
    void theDefaultWeightIsEachCellsCostOverTheRun() {
        // Cell 0 costs 3 x 2 us over the run, cell 1 costs 0 + 1 + 2 + 3 us, and the others 4 x 0.5 us.
        Prediction run = run(
                "{compute: a, cost: 1us * (i == 0), repeat: 3, every: 2}, {compute: b, cost: 1us * step * (i == 1)},"
                        + " {compute: c, cost: 500ns * (i > 1)}",
                "steps=4",
                "partitioner=hilbert");
        assertThat(Runs.microseconds(run, Prediction::compute)).containsOnly(6);
    }
}
