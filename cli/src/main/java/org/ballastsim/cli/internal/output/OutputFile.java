package org.ballastsim.cli.internal.output;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.ballastsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder that appears whole or not at all. It is written beside its place and then moved there. Making one
 * tries the place at once, so that a bad path is refused before the work is done.
 */
public final class OutputFile implements AutoCloseable {
    private final Path named;
    private final Path target;
    private final Path staging;
    private final Thread onInterrupt = new Thread(this::discard);

    /** {@code inputs} are the files that it must not replace. */
    public OutputFile(Path named, boolean folder, Collection<Path> inputs) {
        this.named = named;
        try {
            target = Files.exists(named) && !isDevice(named) ? named.toRealPath() : named.toAbsolutePath();
            check(folder, inputs);
            staging = isDevice(target)
                    ? target
                    : target.resolveSibling("." + target.getFileName() + "."
                            + ProcessHandle.current().pid() + ".part");
            if (folder) {
                Files.createDirectory(staging);
            } else if (!isDevice(target)) {
                Files.createFile(staging);
            }
        } catch (IOException failure) {
            throw refusal(cause(failure));
        }
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    /** Does some work, and if a file is named, writes its result there. */
    public static <T> T writeAfter(
            @Nullable Path named, Collection<Path> inputs, Supplier<T> work, BiConsumer<T, PrintWriter> writer) {
        if (named == null) {
            return work.get();
        }
        try (var file = new OutputFile(named, false, inputs)) {
            T result = work.get();
            file.write(out -> writer.accept(result, out));
            file.commit();
            return result;
        }
    }

    /** Such as /dev/stdout, which has to be written to and never replaced. */
    private static boolean isDevice(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    }

    private void check(boolean folder, Collection<Path> inputs) throws IOException {
        if (!Files.exists(target)) {
            return;
        }
        if (folder != Files.isDirectory(target)) {
            throw refusal(folder ? "it is a file, and a folder is needed" : "it is a folder; name a file in it");
        }
        if (folder) {
            try (Stream<Path> content = Files.list(target)) {
                if (content.findAny().isPresent()) {
                    throw refusal("the folder is not empty; name a new one");
                }
            }
        }
        for (Path input : inputs) {
            if (Files.exists(input) && Files.isSameFile(input, target)) {
                throw refusal("it is an input; choose another name");
            }
        }
    }

    private BadInputException refusal(String cause) {
        return new BadInputException("cannot write " + named + ": " + cause);
    }

    private static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "its folder does not exist";
        } else if (failure instanceof AccessDeniedException) {
            return "there is no permission to write there";
        }
        return String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
    }

    public void write(Consumer<PrintWriter> content) {
        write(staging, content);
    }

    /** Writes one file of a folder. */
    public void write(String name, Consumer<PrintWriter> content) {
        try {
            FileUtils.createParentDirectories(staging.resolve(name).toFile());
        } catch (IOException failure) {
            throw failed(failure);
        }
        write(staging.resolve(name), content);
    }

    public void writeBytes(IOConsumer<OutputStream> content) {
        try (var out = new BufferedOutputStream(Files.newOutputStream(staging))) {
            content.accept(out);
        } catch (IOException failure) {
            throw failed(failure);
        }
    }

    /** Writes one binary file of a folder. */
    public void writeBytes(String name, byte[] content) {
        try {
            FileUtils.writeByteArrayToFile(staging.resolve(name).toFile(), content);
        } catch (IOException failure) {
            throw failed(failure);
        }
    }

    /** Where it lies while it is written, which is beside its place, so that relative paths from there will hold. */
    public Path staging() {
        return staging;
    }

    private void write(Path file, Consumer<PrintWriter> content) {
        try (var out = new PrintWriter(Files.newBufferedWriter(file))) {
            content.accept(out);
            if (out.checkError()) {
                throw new IOException("writing failed; is the disk full?");
            }
        } catch (IOException failure) {
            throw failed(failure);
        }
    }

    /** Puts what was written in its place. */
    public void commit() {
        try {
            if (!staging.equals(target)) {
                Files.move(staging, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException failure) {
            throw failed(failure);
        }
    }

    private UncheckedIOException failed(IOException failure) {
        return new UncheckedIOException("cannot write " + named + ": " + cause(failure), failure);
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and finds nothing left to do.
        }
    }

    private void discard() {
        if (!staging.equals(target)) {
            FileUtils.deleteQuietly(staging.toFile());
        }
    }
}
