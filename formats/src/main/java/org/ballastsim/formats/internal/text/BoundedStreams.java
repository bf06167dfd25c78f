package org.ballastsim.formats.internal.text;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.ballastsim.simulator.internal.Wording;

/** Streams that refuse to give too much, so that a small compressed file cannot fill the memory or the disk. */
public final class BoundedStreams {
    private BoundedStreams() {}

    /** What some gzipped data holds, up to so many bytes. */
    public static InputStream gunzip(InputStream gzipped, long most) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(new GZIPInputStream(gzipped, 1 << 16))
                .setMaxCount(most + 1)
                .setOnMaxCount((limit, count) -> {
                    throw new IOException("it unpacks to more than the limit of " + mebibytes(most)
                            + "; unpack it with gunzip first");
                })
                .get();
    }

    /** A buffered stream with no line of more than so many bytes. Commons IO bounds only whole streams. */
    static BufferedInputStream lines(InputStream stream, long most) {
        return new BufferedInputStream(new FilterInputStream(stream) {
            private long length;

            @Override
            public int read(byte[] bytes, int offset, int wanted) throws IOException {
                int count = in.read(bytes, offset, wanted);
                int start = offset + count;
                while (start > offset && bytes[start - 1] != '\n' && bytes[start - 1] != '\r') {
                    start--;
                }
                length = (start > offset ? 0 : length) + offset + count - start;
                if (length > most) {
                    throw new IOException("it has a line of more than " + mebibytes(most)
                            + "; break that up, or raise Java's memory with JAVA_OPTS");
                }
                return count;
            }
        });
    }

    private static String mebibytes(long bytes) {
        return Wording.number((double) (bytes >> 20)) + " MiB";
    }
}
