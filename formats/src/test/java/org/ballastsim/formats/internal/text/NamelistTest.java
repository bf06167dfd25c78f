package org.ballastsim.formats.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamelistTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private NamelistGroup read(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("in"), text.replace("\\n", "\n"));
        return new Namelist(InputFile.of(file), List.of("a", "b"), warnings::add).group("a");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "&a n = 4 /",
                "&A N=1*4/",
                "$a n = 4, $end",
                "&a n = 3, n = 4, n = , &END",
                "&a n = 4, n = 1* /",
                "&a n =\\n 4 ! or / 5\\n/",
                "it's prose\\n&a n = 0.4+1 / n = 5",
                "&a list = 3*1, 2*, 5, list(2:3) = 7 8 n = 4 /",
                "&a s = 'x / y\\n! n = 5', n = 4 /",
                "&other n = 5 /\\n&ab n = 6 /\\n&a n = 4 /",
                "! &a n = 5 /\\n&b m = 1 / &a n = 4;\\n/"
            })
    void readsWhatFortranReads(String text) throws IOException {
        assertThat(read(text).count("n")).hasValue(4);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aStringMayHoldItsQuoteAndGoOnInTheNextLine() throws IOException {
        assertThat(read("&a s = 1*'it''s\n long' /").text("s", "")).isEqualTo("it's long");
    }

    @Test
    void theFirstGroupOfANameCountsAndAStrayKeyIsWarnedOf() throws IOException {
        NamelistGroup group = read("&a n = 4 /\n&b m = 2 /\n&a n = 5, k = 1 /");
        assertThat(List.of(group.number("n", 0), group.number("m", 0), group.number("k", 0)))
                .containsExactly(4.0, 2.0, 0.0);
        assertThat(warnings).hasSize(2);
        assertThat(warnings.get(0)).contains("in:3: &a is given twice");
        assertThat(warnings.get(1)).contains("in:2: m: the model reads this in &a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            &a n = 4,5 /              | n: this takes one value
            &a n = 2*4 /              | n: this takes one value
            &a n = , 4 /              | n: this takes one value
            &a m = 1\\n# 2 = 3\\n/      | in:2: expected KEY = VALUE
            &a n = 4\\n&b /            | in:2: &a has not ended
            &a s = 'x /               | never closed
            &a n = 4 /\\n&other m = 1  | cut short
            """)
    void refusesWhatFortranRefuses(String text, String message) {
        assertThatThrownBy(() -> read(text).count("n")).hasMessageContaining(message);
    }
}
