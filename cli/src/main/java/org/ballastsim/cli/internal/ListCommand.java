package org.ballastsim.cli.internal;

import org.ballastsim.report.internal.Format;
import org.ballastsim.scenarios.internal.Catalogue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ballast list}. */
@Command(name = "list", description = "List the examples, machines, partitioners, phases, changes and file formats.")
final class ListCommand extends Subcommand {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        format.print(Catalogue.all(), out());
        return Main.OK;
    }
}
