package org.example.coupler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.junit.jupiter.api.Test;

class CouplerTest {
    /** Rank 1 works for 10 us on cells 2 and 3, and 5 us after their 2,000 bytes have left, rank 0 starts to write. */
    @Test
    void aScenarioCanNameBothPlugIns() {
        Scenario scenario = Scenario.parse("""
                domain: {grid: [6]}
                phases:
                  - {compute: work, cost: 2us * cell * (cell < 4)}
                  - {funnel: history, bytes: 1000, takes: 1ms}
                machine: {network: {latency: 5us, bandwidth: 1GB/s}}
                ranks: 2
                partitioner: {type: dealer, run: 2}
                """);
        Prediction run = Study.of(scenario).compare().predictions().get(0);
        assertEquals(1, run.messages());
        assertEquals((10 + 2 + 5 + 1000) * 1e-6, run.time(), 1e-12);
    }
}
