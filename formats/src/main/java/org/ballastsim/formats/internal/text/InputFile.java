package org.ballastsim.formats.internal.text;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.jspecify.annotations.Nullable;

/** A file to read, on disk or built in, and gzipped or not. */
public final class InputFile {
    /** Where on the class path the built-in files lie. */
    private static final String BUILT_IN = "/org/ballastsim/builtin/";
    /** In front of the name of a built-in example's data. */
    public static final String EXAMPLE = "example:";

    private static final int BUFFER = 1 << 16;

    private static final byte[] GZIP = {0x1f, (byte) 0x8b, 8};

    /** Reads a file at any positions. */
    @FunctionalInterface
    public interface ChannelReader<T> {
        T read(SeekableByteChannel channel) throws IOException;
    }

    /** Reads a stream. */
    @FunctionalInterface
    public interface StreamReader<T> {
        T read(InputStream stream) throws IOException;
    }

    /** Reads decoded text. */
    @FunctionalInterface
    public interface TextReader<T> {
        T read(BufferedReader text) throws IOException;
    }

    private final String name;
    private final @Nullable Path path;
    private final @Nullable Place namedAt;

    private InputFile(String name, @Nullable Path path, @Nullable Place namedAt) {
        this.name = name;
        this.path = path;
        this.namedAt = namedAt;
    }

    public static InputFile of(Path path) {
        return new InputFile(path.toString(), path, null);
    }

    public static InputFile builtIn(String name) {
        return new InputFile(name, null, null);
    }

    /** The file that a setting names, relative to the file in which it does so. */
    public static InputFile namedBy(Setting setting) {
        Path folder = setting.place().source().folder();
        if (setting.text().isEmpty()) {
            throw setting.error("the name of the file is missing");
        }
        if (setting.text().startsWith(EXAMPLE)) {
            return new InputFile(setting.text().substring(EXAMPLE.length()).replace("..", ""), null, setting.place());
        }
        try {
            Path path = folder == null ? null : folder.resolve(setting.text());
            return new InputFile(path == null ? setting.text() : path.toString(), path, setting.place());
        } catch (InvalidPathException invalid) {
            throw setting.error(Wording.quote(setting.text()) + " cannot be a path here: " + invalid.getReason());
        }
    }

    public String name() {
        return name;
    }

    /** The name's ending in lower case, without the dot and without any {@code .gz}. */
    public String extension() {
        String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return plain.substring(plain.lastIndexOf('.') + 1);
    }

    /** Empty if it is built in. */
    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    public boolean exists() {
        return path == null ? InputFile.class.getResource(BUILT_IN + name) != null : Files.exists(path);
    }

    /** The same for every name of one file. */
    public String identity() {
        try {
            return path == null ? name : path.toRealPath().toString();
        } catch (IOException unreadable) {
            // Reading it will say why.
            return name;
        }
    }

    public Source source() {
        return new Source(name, path == null ? null : Objects.requireNonNullElse(path.getParent(), Path.of("")));
    }

    /** A line of this file, or for 0 the file as a whole. */
    public Place line(int line) {
        return new Place(source(), line, "");
    }

    /** A refusal of the file as a whole. */
    public BadInputException error(String problem) {
        return error(0, problem);
    }

    public BadInputException error(int line, String problem) {
        return new BadInputException(line(line), problem);
    }

    public <T> T read(StreamReader<T> reader) {
        try (InputStream stream = open()) {
            return reader.read(stream);
        } catch (IOException failure) {
            throw refusal(failure);
        } catch (UncheckedIOException inAStream) {
            throw refusal(Objects.requireNonNull(inAStream.getCause()));
        }
    }

    private BadInputException refusal(IOException failure) {
        return namedAt == null
                ? error(cause(failure))
                : new BadInputException(namedAt, "cannot read " + name + ": " + cause(failure));
    }

    /**
     * The first bytes, as Latin-1. They are empty for a pipe, which can be read only once, and for what cannot be read.
     */
    public String head() {
        if (path != null && !Files.isRegularFile(path)) {
            return "";
        }
        try (InputStream stream = open()) {
            return new String(stream.readNBytes(256), StandardCharsets.ISO_8859_1);
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** Whether its start has bytes that no text has. */
    public boolean isBinary() {
        return Encodings.isBinary(head());
    }

    /** What is gzipped or comes through a pipe is first copied to a temporary file, which goes when it is closed. */
    public <T> T readAtRandom(ChannelReader<T> reader) {
        return read(stream -> {
            if (path != null && Files.isRegularFile(path)) {
                try (SeekableByteChannel channel = Files.newByteChannel(path)) {
                    var first = ByteBuffer.allocate(1);
                    if (channel.read(first) < 1 || first.get(0) != GZIP[0]) {
                        return reader.read(channel.position(0));
                    }
                }
            }
            try (SeekableByteChannel copy = Files.newByteChannel(
                    Files.createTempFile("ballast-", ".nc"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE)) {
                stream.transferTo(Channels.newOutputStream(copy));
                return reader.read(copy.position(0));
            }
        });
    }

    public <T> T readText(TextReader<T> reader) {
        // The words of a line take many times its size in memory.
        long longest = Runtime.getRuntime().maxMemory() / 32;
        return read(stream ->
                reader.read(new BufferedReader(Encodings.reader(BoundedStreams.lines(stream, longest), this), BUFFER)));
    }

    private InputStream open() throws IOException {
        InputStream raw = path == null ? InputFile.class.getResourceAsStream(BUILT_IN + name) : openFile(path);
        if (raw == null) {
            throw new NoSuchFileException(name);
        }
        var stream = new BufferedInputStream(raw, BUFFER);
        try {
            stream.mark(3);
            boolean gzipped = Arrays.equals(stream.readNBytes(3), GZIP);
            stream.reset();
            return gzipped
                    ? new BufferedInputStream(BoundedStreams.gunzip(stream, Limits.UNPACKED_BYTES), BUFFER)
                    : stream;
        } catch (IOException failure) {
            stream.close();
            throw failure;
        }
    }

    /** A channel's stream cannot read from a pipe, but only the channel's exceptions say what went wrong. */
    private static InputStream openFile(Path file) throws IOException {
        return Files.isReadable(file) && !Files.isDirectory(file)
                ? new FileInputStream(file.toFile())
                : Files.newInputStream(file);
    }

    private String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            Optional<String> hint = nearestSibling().map(near -> "; did you mean " + near + "?");
            return "there is no such file" + hint.orElse("");
        } else if (failure instanceof AccessDeniedException) {
            return "there is no permission to read it";
        } else if (path != null && Files.isDirectory(path)) {
            return "it is a folder; name a file in it";
        } else if (failure instanceof EOFException || failure instanceof ZipException) {
            return "its compressed data is cut short or damaged; copy or compress it again";
        }
        return String.valueOf(failure.getMessage());
    }

    private Optional<String> nearestSibling() {
        Path folder = source().folder();
        if (path == null || folder == null) {
            return Optional.empty();
        }
        try (Stream<Path> siblings = Files.list(folder)) {
            Stream<String> names = siblings.limit(10_000).map(file -> String.valueOf(file.getFileName()));
            return Wording.nearest(
                    String.valueOf(path.getFileName()), names.sorted().toList());
        } catch (IOException | UncheckedIOException unlistable) {
            return Optional.empty();
        }
    }

    /** The bytes of a built-in file, gzipped if it is. */
    public byte[] readAsStored() {
        try {
            return IOUtils.resourceToByteArray(BUILT_IN + name);
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    /** A file as seen from a folder: relative, unless they have nothing but the root in common. */
    public static String relative(Path file, Path folder) {
        try {
            Path whole = Files.isDirectory(file)
                    ? file.toRealPath()
                    : file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
            Path from = folder.toRealPath();
            if (from.equals(whole)) {
                return ".";
            }
            boolean belowRoot = from.getNameCount() > 0 && whole.getNameCount() > 0;
            return (belowRoot && from.getName(0).equals(whole.getName(0)) ? from.relativize(whole) : whole).toString();
        } catch (IOException absent) {
            return file.toAbsolutePath().toString();
        }
    }
}
