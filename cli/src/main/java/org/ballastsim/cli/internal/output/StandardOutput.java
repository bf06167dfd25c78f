package org.ballastsim.cli.internal.output;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output that remembers why a write failed, which a {@link PrintWriter} keeps to itself. */
public final class StandardOutput extends FileOutputStream {
    private @Nullable String failure;

    public StandardOutput() {
        super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        try {
            super.write(bytes, from, count);
        } catch (IOException failed) {
            failure = failed.getMessage();
            throw failed;
        }
    }

    /** A closed pipe is not worth a word: the reader, such as {@code head}, has had what it wanted. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure).filter(cause -> !cause.contains("pipe"));
    }
}
