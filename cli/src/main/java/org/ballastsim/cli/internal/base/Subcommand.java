package org.ballastsim.cli.internal.base;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.ballastsim.cli.internal.output.ConsoleMonitor;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Failure;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: its two streams, and a monitor for warnings and progress. */
public abstract class Subcommand implements Callable<Integer> {

    @Spec
    private @Nullable CommandSpec spec;

    private @Nullable ConsoleMonitor monitor;

    /** Does the command's work, and returns its exit status. */
    protected abstract int run();

    @Override
    public final Integer call() {
        monitor = new ConsoleMonitor(err());
        try {
            int status = run();
            finish();
            return status;
        } finally {
            monitor.close();
        }
    }

    /** Says what can only be said once the work is done. */
    protected void finish() {}

    /** The value of an option, if the command has it and it has one. */
    protected Optional<Object> option(String name) {
        return Optional.ofNullable(Objects.requireNonNull(spec).findOption(name))
                .map(option -> option.getValue());
    }

    /** Warns that an option has no effect, if the user gave it and it is {@code unused}. The reason follows "since". */
    protected void warnOfUnused(String option, boolean unused, String reason) {
        if (unused
                && Objects.requireNonNull(spec).commandLine().getParseResult().hasMatchedOption(option)) {
            monitor().warning(option + " has no effect, since " + reason);
        }
    }

    /** Warns of an option that only adds to the text, if the result is printed in another format. */
    protected void warnUnlessText(String option, Format format) {
        warnOfUnused(
                option,
                format != Format.TEXT,
                "it only adds to the text, and the format is " + format.name().toLowerCase(Locale.ROOT));
    }

    protected ConsoleMonitor monitor() {
        return Objects.requireNonNull(monitor);
    }

    /** Standard output, with any progress bar taken out of the way. */
    protected PrintWriter out() {
        monitor().close();
        return Objects.requireNonNull(spec).commandLine().getOut();
    }

    protected PrintWriter err() {
        return Objects.requireNonNull(spec).commandLine().getErr();
    }

    /** Tells of the variants that failed, and gives the exit status. */
    protected int status(Comparison comparison) {
        out().flush();
        for (Failure failure : comparison.failures()) {
            ExitStatus.complain(
                    err(), "variant " + Wording.quote(failure.name()) + ": " + failure.reason(), ExitStatus.FAILED);
        }
        if (comparison.failures().isEmpty()) {
            return ExitStatus.OK;
        }
        return comparison.failures().stream().allMatch(Failure::isBadInput) ? ExitStatus.BAD_INPUT : ExitStatus.FAILED;
    }

    /** As {@link OutputFile#writeAfter}, but if no file is named the result goes to standard output. */
    protected <T> T writeOrPrint(
            @Nullable Path file, Collection<Path> inputs, Supplier<T> work, BiConsumer<T, PrintWriter> writer) {
        T result = OutputFile.writeAfter(file, inputs, work, writer);
        if (file == null) {
            writer.accept(result, out());
        }
        return result;
    }
}
