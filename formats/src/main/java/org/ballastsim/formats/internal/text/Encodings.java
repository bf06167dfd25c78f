package org.ballastsim.formats.internal.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;

/** Tells how a text file is encoded. */
public final class Encodings {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final String LITTLE_ENDIAN = "(?s)(\\xff\\xfe|[\\t-~]\\x00[\\t-~]\\x00).*";
    private static final String BIG_ENDIAN = "(?s)(\\xfe\\xff|\\x00[\\t-~]\\x00[\\t-~]).*";

    private Encodings() {}

    private static boolean isWide(String head) {
        return head.matches(LITTLE_ENDIAN) || head.matches(BIG_ENDIAN);
    }

    /** {@code head} is the start of a file, as Latin-1. */
    static boolean isBinary(String head) {
        return !isWide(head) && head.chars().anyMatch(c -> c < '\t' || (c > '\r' && c < 0x1a));
    }

    public static String decode(byte[] bytes, Place file) {
        String text = new String(bytes, detect(bytes, file));
        return text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
    }

    /** Fortran leaves NULs in its logs, so there they are no sign of binary data. */
    public static String decodeLog(byte[] bytes) {
        boolean wide = isWide(new String(bytes, 0, Math.min(bytes.length, 4), StandardCharsets.ISO_8859_1));
        byte[] text = bytes.clone();
        for (int n = 0; n < text.length && !wide; n++) {
            text[n] = text[n] == 0 ? (byte) ' ' : text[n];
        }
        return decode(text, new Place(new Source("log", null), 0, ""));
    }

    /** Judges by the start of a file, and refuses one that is not text. */
    static Charset detect(byte[] head, Place file) {
        String start = new String(head, 0, Math.min(head.length, 4), StandardCharsets.ISO_8859_1);
        if (start.matches("CDF[\\x01\\x02\\x05]|\\x89HDF")) {
            throw new BadInputException(
                    file, "this is a NetCDF file, and text is needed here; NetCDF serves for fields and meshes");
        }
        if (start.matches(LITTLE_ENDIAN)) {
            return StandardCharsets.UTF_16LE;
        }
        if (start.matches(BIG_ENDIAN)) {
            return StandardCharsets.UTF_16BE;
        }
        for (byte each : head) {
            if (each == 0) {
                throw new BadInputException(
                        file, "this is binary data, not text; a binary field needs its type, as in type: int32be");
            }
        }
        boolean isUtf8 = !StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(head), CharBuffer.allocate(head.length), false)
                .isError();
        // Latin-1, with the quotes and dashes that Windows adds to it.
        return isUtf8 ? StandardCharsets.UTF_8 : Charset.forName("windows-1252");
    }
}
