package org.ballastsim.formats.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.ballastsim.formats.internal.text.Encodings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogFileTest {
    private static LogFile lines(byte[] bytes) throws IOException {
        return new LogFile(new SeekableInMemoryByteChannel(bytes));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, ''",
        "UTF-8, \ufeff",
        "windows-1252, ''",
        "UTF-16, ''",
        "UTF-16LE, \ufeff",
        "UTF-16LE, ''",
        "UTF-16BE, ''"
    })
    void hasTheLinesOfTheWholeTextInAnyOrder(String charset, String mark) throws IOException {
        var random = new Random(1);
        // The first letter that tells the encoding comes late, and in UTF-16 one letter has the byte of a line feed.
        var text = new StringBuilder(mark + "plain\n".repeat(20_000));
        List<String> words = List.of("größer", "€", "\u010a", "a\0b", " 12: ", "");
        List<String> ends = List.of("\n", "\r\n", "\r");
        for (int line = 0; line < 50_000; line++) {
            int times = random.nextInt(line % 1000 == 0 ? 30_000 : 8);
            text.append(words.get(random.nextInt(words.size())).repeat(times)).append(ends.get(random.nextInt(3)));
        }
        byte[] bytes = text.append("no line feed").toString().getBytes(charset);
        List<String> expected = Encodings.decodeLog(bytes)
                .lines()
                .filter(line -> line.length() <= 4000)
                .map(LogLines::clean)
                .toList();

        LogFile lines = lines(bytes);
        assertThat(List.copyOf(lines)).isEqualTo(expected);
        random.ints(200, 0, expected.size())
                .forEach(line -> assertThat(lines.get(line)).isEqualTo(expected.get(line)));
    }

    @Test
    void aLineEndMayLieAcrossTheEndOfABlock() throws IOException {
        for (int length = (1 << 15) - 3; length <= (1 << 15) + 1; length++) {
            assertThat(lines(("x".repeat(length) + "\r\nnext").getBytes(UTF_8))).containsExactly("next");
            assertThat(lines(("\n".repeat(length) + "\r\nnext").getBytes(UTF_8)).size())
                    .isEqualTo(length + 2);
        }
    }

    @Test
    void anEmptyFileHasNoLines() throws IOException {
        assertThat(lines(new byte[0])).isEmpty();
    }

    @Test
    void refusesAFileThatShrinksWhileItIsRead() throws IOException {
        var channel = new SeekableInMemoryByteChannel("one\ntwo\n".getBytes(UTF_8));
        var lines = new LogFile(channel);
        channel.truncate(4);
        assertThatThrownBy(() -> lines.get(1)).hasMessageContaining("it changed while it was being read");
    }
}
