package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.ballastsim.scenarios.internal.run.ChangeSummary;
import org.ballastsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each change, worked by hand in microseconds. Two ranks have four cells each, so an exchange of s kB takes K + ks,
 * with K = 2o + L = 7 and k = 1.
 */
class ChangesTest {
    private static final String LEVELS =
            "{region: r, repeat: 10, phases: [{compute: w, cost: 1us}, {halo: h, bytes: 1000}]}";
    private static final String SUBCYCLES =
            "{region: r, repeat: 4, phases: [{halo: h, bytes: 1000}, {compute: w, cost: 1us}]}";

    private static Prediction run(String phases, String changes, String... more) {
        return Runs.predict(Runs.row("ranks=2", "phases=[" + phases + "]", "changes=[" + changes + "]"), more);
    }

    private static double time(String phases, String changes, String... more) {
        return Runs.microseconds(run(phases, changes, more));
    }

    @Test
    void aggregationTurnsNTimesKPlusKsIntoKPlusNks() {
        assertThat(time(LEVELS, "")).isEqualTo(40 + 10 * (7 + 1));
        assertThat(time(LEVELS, "{aggregate: r}")).isEqualTo(40 + 7 + 10 * 1);
        // In batches of 4, 4 and 2.
        assertThat(time(LEVELS, "{aggregate: r, by: 4}")).isEqualTo(40 + 3 * 7 + 10 * 1);
        assertThat(time("{allreduce: c, bytes: 1000, repeat: 5}", "{aggregate: c}"))
                .isEqualTo(7 + 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {halo: a, bytes: 1000}, {halo: b, bytes: 1000, width: 2}
            {halo: a, bytes: 1000}, {stencil: b, bytes: 2000}
            {allreduce: a, bytes: 1000}, {allreduce: b, bytes: 2000}
            {global_field: a, bytes: 250}, {global_field: b, bytes: 125, fields: 2, levels: 2}
            """)
    void aGroupPaysKOnce(String phases) {
        assertThat(time(phases, "")).isEqualTo(8 + 9);
        assertThat(time(phases, "{group: [a, b]}")).isEqualTo(7 + 3);
    }

    @Test
    void aGroupStandsWhereItsLastMemberStood() {
        // Rank 1 works for 20, and only it sends: at 21 if the group is after the work, and else at once.
        String send = "bytes: 1000, where: i == 4}";
        assertThat(time(
                        "{halo: a, " + send + ", {compute: w, cost: 20us * (i == 7)}, {halo: b, " + send,
                        "{group: [b, a]}"))
                .isEqualTo(20 + 7 + 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{aggregate: r}",
                "{aggregate: r, by: 3}",
                "{aggregate: r/in}",
                "{group: [r/a, r/b]}",
                "{aggregate: r, by: 4}, {group: [r/a, r/b]}",
                "{group: [r/a, r/b]}, {aggregate: r}",
                "{aggregate: r, by: 4}, {group: [r/a, r/in/s]}"
            })
    void aggregatingAndGroupingKeepBytesAndCompute(String changes) {
        String phases = """
                {region: r, repeat: 7, phases: [{compute: w, cost: 1us * (cell + step), per_rank: 3us, per_patch: 1us},
                  {halo: a, levels: i + step, where: j > 1}, {halo: b, width: 2, corners: false},
                  {allreduce: c, every: 2},
                  {region: in, repeat: 2, phases: [{compute: v, cost: 2us}, {global_field: g}, {stencil: s}]}]}""";
        String[] more = {"domain.grid=[9, 7]", "ranks=5", "steps=3", "partitioner={type: hilbert, block: [2, 2]}"};
        Prediction before = run(phases, "", more);
        Prediction after = run(phases, changes, more);
        assertThat(after.bytes()).isEqualTo(before.bytes());
        assertThat(Runs.microseconds(after, Prediction::compute))
                .isEqualTo(Runs.microseconds(before, Prediction::compute));
        assertThat(after.messages()).isLessThan(before.messages());
    }

    @Test
    void aWideHaloIsRarerAndItsGhostsAreComputed() {
        assertThat(time(SUBCYCLES, "")).isEqualTo(4 * (8 + 4));
        assertThat(time(SUBCYCLES, "{widen: r/h, by: 2}")).isEqualTo(2 * (9 + 5 + 4));
        // The fourth repeat starts a group of its own.
        assertThat(time(SUBCYCLES, "{widen: r/h, by: 3}")).isEqualTo((10 + 6 + 5 + 4) + (10 + 6));
    }

    @Test
    void anOverlapWorksTheInteriorWhileTheMessageTravels() {
        // The message is there at 7. Three cells are interior, and one is worked after the await.
        assertThat(time("{halo: h, bytes: 1000}, {compute: w, cost: 1us}", "{overlap: h}"))
                .isEqualTo(7 + 1 + 1);
        assertThat(time("{halo: h, bytes: 1000}, {compute: w, cost: 10us}", "{overlap: h}"))
                .isEqualTo(1 + 30 + 1 + 10);
        assertThat(time("{halo: h, bytes: 500, width: 2}, {compute: w, cost: 1us}", "{overlap: h}"))
                .isEqualTo(7 + 1 + 2);
    }

    @ParameterizedTest
    @CsvSource({"1us, 8", "10us, 40", "10us * (i < 4), 40"})
    void anOverlappedCollectiveRunsBehindAllOfTheNextWork(String cost, double microseconds) {
        Scenario scenario = Runs.row(
                "ranks=2",
                "phases=[{allreduce: c, bytes: 1000}, {compute: w, cost: " + cost + "}]",
                "changes=[{overlap: c}]");
        for (Engine engine : Engine.values()) {
            assertThat(Runs.microseconds(
                            Study.of(scenario).engine(engine).explain().prediction()))
                    .isEqualTo(microseconds);
        }
    }

    @Test
    void anOverlapReachesIntoTheNextRepeatOrStep() {
        // The first work and the last exchange stand alone.
        assertThat(time(LEVELS, "{overlap: r/h}")).isEqualTo(4 + 9 * 9 + 8);
        assertThat(time("{compute: w, cost: 1us}, {halo: h, bytes: 1000}", "{overlap: h}", "steps=10"))
                .isEqualTo(4 + 9 * 9 + 8);
    }

    @Test
    void changesCombine() {
        // The wide message is there at 8. Two cells are interior; then come two more, one ghost, and a whole repeat.
        assertThat(time(SUBCYCLES, "{widen: r/h, by: 2}, {overlap: r/h}")).isEqualTo(2 * (8 + 1 + 3 + 4));
        assertThat(time(LEVELS, "{aggregate: r}, {speed_up: r/w, by: 4}")).isEqualTo(10 + 17);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '' | 31
            {mask: h, where: i % 2 == 0} | 30
            {remove: h} | 22
            {replace: h, with: [{barrier: h}]} | 29
            {insert: [{barrier: b}], before: w} | 38
            {insert: [{compute: v, per_rank: 2us}], after: h} | 33
            {speed_up: w, by: 2} | 20
            {balance: w} | 23
            """)
    void plainEdits(String change, double microseconds) {
        // The ranks work for 6 and 22, and exchange 2 kB.
        assertThat(time("{compute: w, cost: 1us * cell}, {halo: h, width: 2, bytes: 1000}", change))
                .isEqualTo(microseconds);
    }

    @Test
    void aScanSendsOneSumForEachLineThatGoesOn() {
        String[] twoRows = {"domain.grid=[4, 2]", "partitioner={type: cartesian, layout: [2, 1]}"};
        String field = "{global_field: g, bytes: 1000}";
        assertThat(time(field, "", twoRows)).isEqualTo(7 + 4);
        assertThat(run(field, "{scan: g, along: rows}", twoRows))
                .extracting(Runs::microseconds, Prediction::messages)
                .containsExactly(9.0, 1L);
        assertThat(time(field, "{scan: g, along: y}", twoRows)).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {aggregate: r/w} | "r/w" does not repeat; aggregate applies to r
            {widen: r/hh} | there is no phase "r/hh" (did you mean r/h?); widen applies to r/h
            {widen: r/h, by: 11} | repeats only 10 times
            {overlap: r/w} | "r/w" is not a halo, a stencil or a collective; overlap applies to
            {group: [r/h, c]} | are not of one kind
            {group: c} | at least two phases
            {scan: c, along: x} | scan applies to no phase here
            {algorithm: c, use: rnig} | did you mean
            {speed_up: r, by: 0} | more than 0
            {insert: [{barrier: c}], after: r} | there is already a phase "c"
            {insert: [{barrier: b}]} | before: PATH
            {agregate: r} | did you mean
            {remove: r}, {aggregate: r} | there is no phase "r"
            """)
    void aChangeThatCannotApplySaysWhy(String changes, String message) {
        assertThatThrownBy(() -> run(LEVELS + ", {allreduce: c}", changes))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aSequentialRegionIsNotAggregated() {
        assertThatThrownBy(() -> run(LEVELS, "{aggregate: r}", "phases.r.sequential=true"))
                .hasMessageContaining("sequential");
    }

    @Test
    void theAccountShowsTheScriptBeforeAndAfter() {
        ChangeSummary summary = run("{barrier: b}, " + LEVELS, "{aggregate: r}").internal();
        assertThat(summary.before())
                .containsExactly("region r {repeat: 10}", "  compute w {cost: 1us}", "  halo h {bytes: 1000}");
        assertThat(summary.after())
                .containsExactly("region r", "  compute w {cost: 1us, repeat: 10}", "  halo h {bytes: 10000}");
        assertThat(summary.changes().get(0).requires()).contains("no repeat may use");
    }

    @Test
    void aSmallerLastBatchIsNotASecondPhase() {
        String sums = "{allreduce: a, bytes: 1000, repeat: 5}, {allreduce: b, bytes: 1000, repeat: 5}";
        assertThat(time(sums, "{aggregate: [a, b], by: 2}, {group: [a, b]}")).isEqualTo(3 * 7 + 10);
        assertThatThrownBy(() -> run(sums, "{aggregate: a, by: 2}, {aggregate: b, by: 3}, {group: [a, b]}"))
                .hasMessageContaining("equally often");
        assertThat(time(LEVELS, "{aggregate: r, by: 4}, {insert: [{barrier: z}], after: r}"))
                .isEqualTo(71 + 7);
        assertThat(time(LEVELS, "{aggregate: r, by: 4}, {replace: r, with: [{barrier: z}]}"))
                .isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # An overlapped step takes 12, work alone 10, and an exchange alone 8.
            {halo: h, bytes: 1000, every: 2}, {compute: w, cost: 2.5us} | 44
            {compute: w, cost: 2.5us}, {halo: h, bytes: 1000, every: 3} | 50
            {halo: h, bytes: 1000}, {compute: w, cost: 2.5us, every: 2} | 40
            {halo: h, bytes: 1000, every: 2, repeat: 2}, {compute: w, cost: 2.5us} | 60
            """)
    void anOverlapFollowsWhatRunsOnlyInSomeSteps(String phases, double microseconds) {
        for (Engine engine : Engine.values()) {
            Scenario scenario = Runs.row("ranks=2", "steps=4", "phases=[" + phases + "]", "changes=[{overlap: h}]");
            assertThat(Runs.microseconds(
                            Study.of(scenario).engine(engine).explain().prediction()))
                    .isEqualTo(microseconds);
        }
    }

    @Test
    void aScanCarriesAsManyLevelsAsTheDeepestCellOfEachPart() {
        // Rank 0 has the cells 0 to 3.
        assertThat(time("{global_field: g, bytes: 1000, levels: i}", "{scan: g, along: x}"))
                .isEqualTo(7 + 3);
    }
}
