package org.ballastsim.report.internal.writer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvTest {
    private static String row(Object value) {
        var text = new StringWriter();
        Csv.print(new PrintWriter(text, true), "a b", Stream.of(Json.of("a", 1).put("b", value)));
        return text.toString().substring("a,b\n1,".length()).stripTrailing();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        plain      | plain
        =1+1       | '=1+1
        -2         | '-2
        @cmd       | '@cmd
        a,b        | "a,b"
        a;=1+1     | "a;=1+1"
        say "so" b | "say ""so"" b"
        """)
    void textStaysText(String text, String cell) {
        assertThat(row(text)).isEqualTo(cell);
    }

    @Test
    void numbersStayNumbersAndWhatIsUnknownIsBlank() {
        assertThat(row(-2.0)).isEqualTo("-2");
        assertThat(row(0.25)).isEqualTo("0.25");
        assertThat(row(OptionalDouble.empty())).isEmpty();
        assertThat(row(Double.NaN)).isEmpty();
    }
}
