package org.ballastsim.scenarios.internal.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.ballastsim.simulator.input.Place;

/** Tells how a text file is encoded. */
public final class Encodings {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    private Encodings() {}

    public static String decode(byte[] bytes, Place file) {
        String text = new String(bytes, detect(bytes, file));
        return text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
    }

    /** Judges by the start of a file, and refuses one that is not text. */
    static Charset detect(byte[] head, Place file) {
        String start = new String(head, 0, Math.min(head.length, 4), StandardCharsets.ISO_8859_1);
        if (start.matches("CDF[\\x01\\x02\\x05]|\\x89HDF")) {
            throw file.error("this is a NetCDF file, and text is needed here; NetCDF serves for fields and meshes");
        }
        if (start.matches("(?s)\\xff\\xfe.*|[\\t-~]\\x00[\\t-~]\\x00")) {
            return StandardCharsets.UTF_16LE;
        }
        if (start.matches("(?s)\\xfe\\xff.*|\\x00[\\t-~]\\x00[\\t-~]")) {
            return StandardCharsets.UTF_16BE;
        }
        for (byte each : head) {
            if (each == 0) {
                throw file.error("this is binary data, not text; a binary field needs its type, as in type: int32be");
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
