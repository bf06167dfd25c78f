package org.ballastsim.formats.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Decodes text files. Commons IO takes off a byte-order mark. A file without one is not left to a detector, since
 * juniversalchardet silently reads the Latin-1 name "größer" as Greek, and UTF-16 as single bytes.
 */
public final class Encodings {
    private static final int HEAD = 1 << 16;

    private Encodings() {}

    /** Tells UTF-16 by its byte-order mark, or by the zeros between its first two letters. The head is in Latin-1. */
    private static Optional<Charset> wide(String head) {
        return head.matches("(?s)(\\xff\\xfe|[\\t-~]\\x00[\\t-~]\\x00).*")
                ? Optional.of(UTF_16LE)
                : head.matches("(?s)(\\xfe\\xff|\\x00[\\t-~]\\x00[\\t-~]).*")
                        ? Optional.of(UTF_16BE)
                        : Optional.empty();
    }

    /** Whether the start of a file, as Latin-1, has bytes that no text has. */
    static boolean isBinary(String head) {
        return wide(head).isEmpty() && head.chars().anyMatch(c -> c < '\t' || (c > '\r' && c < 0x1a));
    }

    /** Fortran leaves NULs in its logs, so here they are blanks, and no sign of binary data. */
    public static String decodeLog(byte[] bytes) throws IOException {
        return IOUtils.toString(decoder(new ByteArrayInputStream(bytes), bytes)).replace('\0', ' ');
    }

    public static String decode(byte[] bytes, InputFile file) throws IOException {
        requireText(bytes, file);
        return IOUtils.toString(decoder(new ByteArrayInputStream(bytes), bytes));
    }

    /** Decodes a stream that can be marked, and refuses one that is not text. Only its start is judged. */
    static Reader reader(InputStream stream, InputFile file) throws IOException {
        stream.mark(HEAD);
        byte[] head = stream.readNBytes(HEAD);
        stream.reset();
        requireText(head, file);
        return decoder(stream, head);
    }

    private static void requireText(byte[] head, InputFile file) {
        if (start(head).matches("CDF[\\x01\\x02\\x05]|\\x89HDF")) {
            throw file.error("this is a NetCDF file, and text is needed here; NetCDF serves for fields and meshes");
        } else if (wide(start(head)).isEmpty() && new String(head, ISO_8859_1).contains("\0")) {
            throw file.error("this is binary data, not text; a binary field needs its type, as in type: int32be");
        }
    }

    private static String start(byte[] head) {
        return new String(head, 0, Math.min(head.length, 4), ISO_8859_1);
    }

    /** Decodes a stream in the encoding that its head shows, which may be all of it. */
    private static Reader decoder(InputStream stream, byte[] head) throws IOException {
        boolean isUtf8 = !UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(head), CharBuffer.allocate(head.length), false)
                .isError();
        // Windows-1252 is Latin-1, with the quotes and dashes that Windows adds to it.
        return new InputStreamReader(
                BOMInputStream.builder()
                        .setInputStream(stream)
                        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                        .get(),
                wide(start(head)).orElse(isUtf8 ? UTF_8 : Charset.forName("windows-1252")));
    }
}
