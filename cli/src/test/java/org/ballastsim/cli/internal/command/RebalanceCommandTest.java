package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;

class RebalanceCommandTest {
    @Test
    void itNamesTheBestInterval() throws IOException {
        JsonNode json = Outputs.of("rebalance", "daylight", "--every=2,24", "--format=json")
                .json();
        assertThat(json.get("variants").findValuesAsText("name")).containsExactly("never", "every 2", "every 24");
        assertThat(json.get("best").asText()).isEqualTo("every 2");
        assertThat(json.get("pays").asBoolean()).isTrue();
        assertThat(json.at("/variants/1/rebalances").asInt()).isEqualTo(35);
    }

    @Test
    void itSaysWhenNoneWouldPay() {
        assertThat(Outputs.of(
                                "rebalance",
                                "daylight",
                                "--every=2",
                                "--set=variants={a: {}}",
                                "--set=rebalance={every: 2, state: 10MB}")
                        .out())
                .contains("Rebalancing does not pay");
    }

    @Test
    void itAsksForTheKeyThatItNeeds() {
        Outputs run = Outputs.of("rebalance", "ocean");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("is not rebalanced");
    }

    @Test
    void itsPhasesAreExplainedLikeAnyOthers() {
        assertThat(Outputs.of("explain", "daylight", "--variant=every hour", "--format=json")
                        .out())
                .contains("rebalance/migration");
    }
}
