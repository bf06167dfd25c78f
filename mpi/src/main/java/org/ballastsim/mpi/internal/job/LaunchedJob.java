package org.ballastsim.mpi.internal.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.ballastsim.mpi.Launch;
import org.ballastsim.mpi.Mpi;
import org.ballastsim.mpi.internal.library.Slurm;
import org.ballastsim.mpi.internal.rank.RankJob;
import org.ballastsim.mpi.internal.rank.RankResult;
import org.ballastsim.mpi.internal.rank.Serialization;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.process.ProcessTree;

/**
 * Starts an MPI job for each replay, and waits for its results.
 *
 * @param launcher the user's launcher; with none, the job stays on this machine
 * @param wrapper what goes in front of each rank's Java
 * @param threads the cores that each rank is to have
 * @param patience the seconds for which a job may stand still
 * @param output receives what a job that succeeded has printed, such as a profiler's report
 */
public record LaunchedJob(
        Mpi mpi,
        List<String> launcher,
        List<String> wrapper,
        int threads,
        double patience,
        Consumer<String> warnings,
        Consumer<String> output)
        implements MpiJob {
    /** Each rank is a JVM, or under MPJ a thread that spins; beyond this many, a small machine crawls. */
    private static final int MOST_LOCAL_RANKS = 64;

    public LaunchedJob(
            Mpi mpi,
            List<String> launcher,
            List<String> wrapper,
            double patience,
            Consumer<String> warnings,
            Consumer<String> output) {
        this(mpi, launcher, wrapper, 1, patience, warnings, output);
    }

    @Override
    public MpiJob withThreads(int count) {
        return new LaunchedJob(mpi, launcher, wrapper, count, patience, warnings, output);
    }

    @Override
    public void require(int ranks) {
        int most = Math.max(MOST_LOCAL_RANKS, Runtime.getRuntime().availableProcessors());
        if (launcher.isEmpty() && ranks > most) {
            throw new BadInputException(Wording.count(ranks, "rank") + " are more than the " + most
                    + " that a replay starts on this machine; use fewer, as in --set ranks=2, or name a"
                    + " cluster's --launcher");
        }
    }

    @Override
    public List<RankResult> execute(int ranks, IntFunction<RankJob> jobs, DoubleConsumer progress) {
        // On a cluster, the working folder is shared far more often than the temporary one.
        Path parent = Path.of(launcher.isEmpty() ? System.getProperty("java.io.tmpdir") : ".");
        try (var job = new ProcessTree(parent, !launcher.isEmpty())) {
            Serialization.store(
                    job.folder().resolve(RankMain.JOBS_FILE), ranks, rank -> Serialization.write(jobs.apply(rank)));
            run(job, ranks, progress);
            return Serialization.load(job.folder().resolve(RankMain.RESULTS_FILE), ranks).stream()
                    .map(serialized -> Serialization.read(RankResult.class, serialized))
                    .toList();
        } catch (IOException failure) {
            throw new RunFailure(
                    "cannot keep the job's files in " + parent.toAbsolutePath().normalize() + ": " + failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new RunFailure("interrupted");
        }
    }

    private void run(ProcessTree job, int ranks, DoubleConsumer progress) throws InterruptedException {
        ProcessBuilder command = mpi.command(new LaunchRequest(this, ranks, job.folder()));
        Process process;
        try {
            process = job.start(command);
        } catch (IOException failure) {
            throw new RunFailure("cannot start the job: " + failure.getMessage());
        }
        var watch = new JobOutput(() -> System.nanoTime() / 1e9);
        var reader = new Thread(() -> listen(process, watch), "job output");
        reader.setDaemon(true);
        reader.start();
        progress.accept(0);
        for (int heard = 0;
                !process.waitFor(250, TimeUnit.MILLISECONDS) && watch.fault().isEmpty(); ) {
            if (heard < watch.heard() || heard == 0) {
                heard = watch.heard();
                job.noteDescendants();
            }
            progress.accept(watch.done());
            checkForHang(watch, ranks);
        }
        // A rank that outlives its launcher would keep the pipe open.
        reader.join(1000);
        if (job.hasEnded()) {
            throw new RunFailure("interrupted");
        } else if (watch.fault().isPresent()) {
            throw new RunFailure("the job failed: " + watch.fault().get());
        } else if (process.exitValue() != 0 || !Files.exists(job.folder().resolve(RankMain.RESULTS_FILE))) {
            throw new RunFailure("the job ended with status " + process.exitValue()
                    + (process.exitValue() == 0
                            ? " but no result"
                            : process.exitValue() > 128 && process.exitValue() < 160
                                    ? ", which means that signal " + (process.exitValue() - 128)
                                            + " killed it or a rank"
                                    : "")
                    + (watch.quotedOutput().contains("direct launched") ? "; " + Slurm.PLUGIN_ADVICE : "")
                    + watch.quotedOutput());
        }
        watch.output().forEach(output);
    }

    private static void listen(Process process, JobOutput watch) {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            lines.lines().forEach(watch::hear);
        } catch (IOException | UncheckedIOException closed) {
            // The job is being ended.
        }
    }

    private void checkForHang(JobOutput watch, int ranks) {
        boolean starting = watch.heard() <= 1;
        if (watch.stillFor() < patience + (starting ? 10 + (launcher.isEmpty() ? ranks / 2.0 : 0) : 0)) {
            return;
        }
        if (watch.heard() == 0 && !launcher.isEmpty()) {
            warnings.accept(launcher.get(0) + " has not started the ranks yet; the job may be in a queue, where"
                    + " --timeout does not end it" + watch.quotedOutput());
            return;
        }
        throw new RunFailure("the job hangs: nothing has moved for " + Math.round(watch.stillFor())
                + " s (see --timeout); " + watch.rankPositions() + watch.quotedOutput());
    }

    private record LaunchRequest(LaunchedJob job, int ranks, Path folder) implements Launch {
        @Override
        public int threads() {
            return job.threads;
        }

        @Override
        public List<String> launcher() {
            return job.launcher;
        }

        @Override
        public List<String> wrapper() {
            return job.wrapper;
        }

        /** The quick compiler is done within the warm-up; the optimising one would share a rank's core long after. */
        @Override
        public List<String> java() {
            return List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "--enable-native-access=ALL-UNNAMED",
                    "-XX:ErrorFile=" + folder.resolve("crash-%p.log"),
                    "-Djna.tmpdir=" + folder);
        }

        @Override
        public String classPath() {
            return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(entry -> Path.of(entry).toAbsolutePath().toString())
                    .collect(Collectors.joining(File.pathSeparator));
        }

        @Override
        public List<String> program() {
            return List.of(RankMain.class.getName(), job.mpi.name(), "" + ranks, folder.toString());
        }

        @Override
        public void warn(String warning) {
            job.warnings.accept(warning);
        }
    }
}
