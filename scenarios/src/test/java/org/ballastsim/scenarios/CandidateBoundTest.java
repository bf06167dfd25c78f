package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.RunBuilder;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.junit.jupiter.api.Test;

/** A search leaves out a candidate by its bound, and shares tables among the others. Neither may change a result. */
class CandidateBoundTest {
    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String scenario(Random random) {
        String partitioner = pick(
                random,
                "{type: cice, block: [" + random.nextInt(2, 7) + ", " + random.nextInt(2, 7) + "], distribution_type: "
                        + pick(random, "roundrobin", "cartesian", "sectrobin") + "}",
                "{type: fms, mask_table: auto}",
                "nemo");
        return "domain: {grid: [24, 18], mask: (i * j + " + random.nextInt(9) + ") % 97 < 60, boundary: {x: "
                + pick(random, "cyclic", "closed") + ", y: " + pick(random, "closed", "cyclic", "tripole") + "}}\n"
                + "fields: {ice: wet * (j > " + pick(random, "9", "ranks") + ")}\nsteps: 3\nranks: 6\nthreads: "
                + random.nextInt(1, 3)
                + "\npartitioner: " + partitioner
                + "\nmachine: {ranks_per_node: 2, call: " + pick(random, "0", "1us") + ", copy: "
                + pick(random, "unlimited", "10MB/s")
                + ", network: {latency: " + pick(random, "0", "2us")
                + ", bandwidth: unlimited, overhead: 3us}, node: {overhead: 1us}}\n"
                + "phases:\n  - {compute: a, cost: " + pick(random, "0", "2us * ice", "1us * ice + 1ns * step")
                + ", per_patch: 1us}\n"
                + "  - {halo: b, repeat: 4, every: " + random.nextInt(1, 3) + ", corners: " + random.nextBoolean()
                + ", width: " + random.nextInt(3)
                + pick(random, "", ", where: ice", ", fields: 3", ", messages: 2")
                + "}\n  - {compute: c, cost: 10ns * i}\n"
                + pick(random, "", "changes: [{aggregate: b}]", "changes: [{overlap: b}]", "changes: [{balance: a}]");
    }

    @Test
    void noRunIsShorterThanItsBoundAndSharedTablesChangeNoTime() {
        var random = new Random(5);
        int tight = 0;
        for (int trial = 0; trial < 200; trial++) {
            String yaml = scenario(random);
            StudyRunner runner = Study.of(Scenario.parse(yaml)).internal();
            VariantSpec today = runner.scenario().variant(null);
            RunBuilder sharing = runner.builder().forCandidatesOf(today);
            for (int ranks : new int[] {4, 12}) {
                PartitionedVariant candidate = sharing.partition(today.onRanks(ranks));
                double time = runner.builder().prepare(today.onRanks(ranks)).time();
                assertThat(sharing.prepare(candidate).time()).as(yaml).isEqualTo(time);
                assertThat(sharing.leastTime(candidate)).as(yaml).isLessThanOrEqualTo(time);
                tight += sharing.leastTime(candidate) > 0.9 * time ? 1 : 0;
            }
        }
        assertThat(tight).isGreaterThan(40);
    }
}
