package org.ballastsim.report.internal.writer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTableTest {
    private final StringWriter text = new StringWriter();
    private final PrintWriter out = new PrintWriter(text, true);

    @Test
    void namesLineUpLeftAndNumbersRightAndControlCharactersAreSpelledOut() {
        var table = new TextTable(1);
        table.add("name", List.of("ranks", "time"));
        table.add("a\tb", Stream.of(4, Figures.time(0.0123456)));
        table.add("short");
        table.print(out);
        assertThat(text.toString().lines())
                .containsExactly("name    ranks      time", "a\\x09b      4  12.35 ms", "short");
    }

    @Test
    void proseIsWrappedUnderItsLead() {
        TextTable.paragraph(out, "- ", "word ".repeat(21));
        assertThat(text.toString().lines())
                .containsExactly("- " + "word ".repeat(19).strip(), "  word word");
    }

    @ParameterizedTest
    @CsvSource({"0, 0 s", "0.99996, 1.000 s", "2.5e-7, 250.0 ns", "12345.6, '12,346 s'"})
    void aTimeHasFourDigitsInTheUnitThatSuits(double seconds, String written) {
        assertThat(Figures.time(seconds)).isEqualTo(written);
    }
}
