package org.ballastsim.validation.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayerTest {
    @ParameterizedTest
    @CsvSource({
        "2, b b a a, false",
        "2, a b a b, true",
        "2, a a a a, true",
        "4, a a b b, true",
        "1, a a b b, true",
        "1, a a a a, false"
    })
    void ranksOnOtherNodesThanPredictedAreNoticed(int ranksPerNode, String hosts, boolean noticed) {
        var machine = new Machine(ranksPerNode, Link.FREE, Link.FREE, 0, Double.POSITIVE_INFINITY);
        assertThat(Replayer.isPlacedOtherwise(machine, Wording.words(hosts))).isEqualTo(noticed);
    }
}
