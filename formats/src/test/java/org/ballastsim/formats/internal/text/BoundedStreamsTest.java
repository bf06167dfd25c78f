package org.ballastsim.formats.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class BoundedStreamsTest {
    private static final int MIB = 1 << 20;

    private static long drain(String text, boolean eachLine) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(text.getBytes(UTF_8));
        }
        InputStream stream = eachLine
                ? BoundedStreams.lines(new ByteArrayInputStream(text.getBytes(UTF_8)), MIB)
                : BoundedStreams.gunzip(new ByteArrayInputStream(packed.toByteArray()), MIB);
        return stream.transferTo(OutputStream.nullOutputStream());
    }

    @Test
    void theLimitItselfMayBeReached() throws IOException {
        assertThat(drain(" ".repeat(MIB), false)).isEqualTo(MIB);
        assertThatThrownBy(() -> drain("\n".repeat(MIB + 1), false))
                .hasMessageContaining("more than the limit of 1 MiB");
    }

    @Test
    void eachLineHasItsOwnLimit() throws IOException {
        assertThat(drain((" ".repeat(MIB - 1) + "\n").repeat(3), true)).isEqualTo(3 * MIB);
        assertThatThrownBy(() -> drain("1\n" + " ".repeat(2 * MIB), true))
                .hasMessageContaining("a line of more than 1 MiB");
    }
}
