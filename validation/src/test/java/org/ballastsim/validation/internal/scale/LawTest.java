package org.ballastsim.validation.internal.scale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LawTest {
    private static final double[] RANKS = {16, 32, 64, 128, 256, 512};

    @ParameterizedTest
    @CsvSource({"24, 0", "12, 1", "0, 1", "6, 0", "-12, 0", "-6, 0", "-8, 0", "18, 2"})
    void aLawIsFoundAgainFromItsValues(int twelfths, int logs) {
        Law found = Law.fit(
                RANKS,
                Arrays.stream(RANKS).map(new Law(3, 50, twelfths, logs)::at).toArray());
        assertThat(List.of(found.twelfths(), found.logs())).containsExactly(twelfths, logs);
        assertThat(found.factor()).isCloseTo(50, within(1e-6));
        assertThat(found.constant()).isCloseTo(3, within(1e-4));
    }

    @Test
    void noiseRoundAConstantIsNoTrend() {
        assertThat(Law.fit(RANKS, new double[] {10, 10.6, 9.5, 10.4, 9.6, 9.9})).hasToString("10.00");
    }
}
