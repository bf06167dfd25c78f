package org.ballastsim.report.internal.writer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Test
    void keysKeepTheirOrderAndNumbersTheirPlainestForm() {
        Json json = Json.of("whole", 4e9)
                .put("part", 0.5)
                .put("none", OptionalDouble.empty())
                .put("endless", 1 / 0.0)
                .put("inner", Optional.of(Json.of("times", DoubleStream.of(1, 2.5))));
        assertThat(json.embeddable().strip())
                .isEqualTo("{\"whole\":4000000000,\"part\":0.5,\"none\":null,\"endless\":null,"
                        + "\"inner\":{\"times\":[1,2.5]}}");
    }

    @Test
    void noNameCanEndTheScriptOfAPage() {
        assertThat(Json.of("name", "</script>µ").embeddable().strip())
                .isEqualTo("{\"name\":\"\\u003c/script>\\u00B5\"}");
    }

    @Test
    void aReportStartsWithItsVersion() {
        var text = new StringWriter();
        Json.of("name", "µ").print(new PrintWriter(text, true));
        assertThat(text.toString().lines()).containsExactly("{", "  \"version\": 1,", "  \"name\": \"µ\"", "}");
    }
}
