package org.ballastsim.formats.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {
    /** A statistical detector misreads the first as Greek, and the last two as single bytes. */
    @ParameterizedTest
    @CsvSource({
        "windows-1252, ''",
        "UTF-8, ''",
        "UTF-8, \ufeff",
        "UTF-16, ''",
        "UTF-16LE, \ufeff",
        "UTF-16LE, ''",
        "UTF-16BE, ''"
    })
    void shortNamesSurviveEveryEncoding(String charset, String mark) throws IOException {
        String text = "variants: {größer: {}}\ncost: 1µs";
        assertThat(Encodings.decode((mark + text).getBytes(charset), InputFile.of(Path.of("s.yaml"))))
                .isEqualTo(text);
    }

    @Test
    void aNulIsBinaryDataExceptInALog() throws IOException {
        byte[] bytes = "one\0two".getBytes(UTF_8);
        assertThat(Encodings.decodeLog(bytes)).isEqualTo("one two");
        assertThatThrownBy(() -> Encodings.decode(bytes, InputFile.of(Path.of("f"))))
                .hasMessageContaining("f: this is binary data");
    }
}
