package org.ballastsim.formats.internal.profile;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.ballastsim.formats.internal.text.InputFile;

/**
 * The members of a tar archive, in memory. No name is ever used as a path. Libraries refuse the checksums of Cube 4.8.
 */
final class Tar {
    private static final int BLOCK = 512;

    private Tar() {}

    static boolean isOne(byte[] bytes) {
        return bytes.length >= BLOCK && text(bytes, 257, 5).equals("ustar");
    }

    static Map<String, ByteBuffer> members(byte[] bytes, InputFile file) {
        Map<String, ByteBuffer> members = new HashMap<>();
        for (int at = 0; at + BLOCK <= bytes.length && bytes[at] != 0; ) {
            String size = text(bytes, at + 124, 12).strip();
            if (!size.matches("[0-7]+") || Long.parseLong(size, 8) > bytes.length - at - BLOCK) {
                throw file.error("the archive is cut short or damaged; copy it again");
            }
            int length = Integer.parseInt(size, 8);
            members.put(
                    text(bytes, at, 100).replaceFirst("^\\./", ""),
                    ByteBuffer.wrap(bytes).slice(at + BLOCK, length));
            at += BLOCK + (length + BLOCK - 1) / BLOCK * BLOCK;
        }
        return members;
    }

    private static String text(byte[] bytes, int from, int length) {
        return new String(bytes, from, length, StandardCharsets.ISO_8859_1).replaceFirst("(?s)\0.*", "");
    }
}
