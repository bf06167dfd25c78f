package org.ballastsim.cli.internal.command;

import org.ballastsim.cli.internal.base.Subcommand;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.mpi.internal.library.MpiLibraries;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.scenarios.internal.catalogue.Catalogue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ballast list}. */
@Command(name = "list", description = "List the examples, machines, partitioners, phases, changes, formats and MPIs.")
final class ListCommand extends Subcommand {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Override
    protected int run() {
        format.print(Catalogue.all(MpiLibraries.registry().all()), out());
        return ExitStatus.OK;
    }
}
