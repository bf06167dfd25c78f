package org.ballastsim.simulator.internal.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.RunFailure;

/** A folder and a tree of processes, of which nothing is left once it is closed or Ballast is interrupted. */
public final class ProcessTree implements AutoCloseable {
    /** A launcher needs a moment to remove its shared memory. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final Path folder;
    private final Set<ProcessHandle> processes = new LinkedHashSet<>();
    private final Thread onInterrupt;
    private boolean ended;

    /** If it {@code cleansUpItself} on Ctrl-C, it is given time to: a second signal would cut that short. */
    public ProcessTree(Path parent, boolean cleansUpItself) throws IOException {
        onInterrupt = new Thread(() -> end(cleansUpItself));
        folder = Files.createTempDirectory(parent, "ballast-").toAbsolutePath();
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    public Path folder() {
        return folder;
    }

    public synchronized Process start(ProcessBuilder command) throws IOException {
        if (ended) {
            throw new RunFailure("interrupted");
        }
        Process process = command.redirectErrorStream(true).start();
        processes.add(process.toHandle());
        process.getOutputStream().close();
        return process;
    }

    /** Notes the processes that there are now, since those whose parent dies can no longer be found. */
    public synchronized void noteDescendants() {
        processes.addAll(
                processes.stream().limit(1).flatMap(ProcessHandle::descendants).toList());
    }

    public synchronized boolean hasEnded() {
        return ended;
    }

    private synchronized void end(boolean patiently) {
        ended = true;
        noteDescendants();
        if (patiently) {
            awaitExit();
        }
        processes.forEach(ProcessHandle::destroy);
        awaitExit();
        noteDescendants();
        processes.forEach(ProcessHandle::destroyForcibly);
        awaitExit();
        processes.clear();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException gone) {
            // It has been removed already.
        }
    }

    private void awaitExit() {
        long deadline = System.nanoTime() + GRACE.toNanos();
        // A zombie counts as alive, but no longer has a command.
        while (System.nanoTime() < deadline
                && processes.stream()
                        .anyMatch(process ->
                                process.isAlive() && process.info().command().isPresent())) {
            LockSupport.parkNanos(20_000_000);
        }
    }

    @Override
    public void close() {
        end(false);
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException shuttingDown) {
            // The hook has run, and Java is about to stop.
        }
    }
}
