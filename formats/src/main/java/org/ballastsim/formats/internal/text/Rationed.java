package org.ballastsim.formats.internal.text;

import java.io.IOException;
import java.io.InputStream;
import org.ballastsim.simulator.internal.Wording;

/** A stream that refuses to give more than so much, so that a small compressed file cannot fill the memory or disk. */
final class Rationed extends InputStream {
    private final InputStream stream;
    private final long most;
    private final boolean eachLine;
    private long given;

    /** With {@code eachLine}, the count starts again at the end of a line. */
    Rationed(InputStream stream, long most, boolean eachLine) {
        this.stream = stream;
        this.most = most;
        this.eachLine = eachLine;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = stream.read(into, offset, length);
        given += Math.max(0, count);
        for (int n = count - 1; eachLine && n >= 0; n--) {
            if (into[offset + n] == '\n' || into[offset + n] == '\r') {
                given = count - 1L - n;
                break;
            }
        }
        if (given > most) {
            String size = Wording.number((double) (most >> 20)) + " MiB";
            throw new IOException(
                    eachLine
                            ? "it has a line of more than " + size
                                    + "; break that up, or raise Java's memory with JAVA_OPTS"
                            : "it unpacks to more than the limit of " + size + "; unpack it with gunzip first");
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
