package org.ballastsim.cli.internal.command;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Failure;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: its two streams. */
public abstract class Subcommand implements Callable<Integer> {
    /** The commands, in the order of the help. */
    public static final List<Class<? extends Subcommand>> ALL = List.of(
            CompareCommand.class,
            ExplainCommand.class,
            AdviseCommand.class,
            PartitionCommand.class,
            SearchCommand.class,
            PlaceCommand.class,
            RebalanceCommand.class,
            ReplayCommand.class,
            ProbeCommand.class,
            ProfileCommand.class,
            CalibrateCommand.class,
            WeighCommand.class,
            ScaleCommand.class,
            ExportCommand.class,
            InitCommand.class,
            ListCommand.class);

    @Spec
    private @Nullable CommandSpec spec;

    PrintWriter out() {
        return Objects.requireNonNull(spec).commandLine().getOut();
    }

    PrintWriter err() {
        return Objects.requireNonNull(spec).commandLine().getErr();
    }

    /** Tells of the variants that failed, and gives the exit status. */
    int status(Comparison comparison) {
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

    /** Writes a form to a file, or without one to standard output, and gives the notes that it has for the user. */
    List<String> write(@Nullable OutputFile file, Function<PrintWriter, List<String>> form) {
        if (file == null) {
            return form.apply(out());
        }
        List<String> notes = new ArrayList<>();
        file.write(to -> notes.addAll(form.apply(to)));
        file.commit();
        return notes;
    }
}
