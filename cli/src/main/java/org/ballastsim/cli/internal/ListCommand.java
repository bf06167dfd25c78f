package org.ballastsim.cli.internal;

import java.util.List;
import java.util.Map;
import org.ballastsim.mpi.internal.Libraries;
import org.ballastsim.report.internal.Format;
import org.ballastsim.scenarios.internal.Catalogue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ballast list}. */
@Command(name = "list", description = "List the examples, machines, partitioners, phases, changes, formats and MPIs.")
final class ListCommand extends Subcommand {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        Map<String, List<Catalogue.Entry>> catalogue = Catalogue.all();
        catalogue.put("mpi", Catalogue.entries(Libraries.registry().all()));
        format.print(catalogue, out());
        return Main.OK;
    }
}
