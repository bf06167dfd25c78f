package org.ballastsim.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ballastsim.mpi.internal.Libraries;
import org.ballastsim.report.internal.Format;
import org.ballastsim.scenarios.internal.Catalogue;
import org.ballastsim.validation.internal.profile.Profiles;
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
        List<Catalogue.Entry> profiles = new ArrayList<>(Catalogue.entries(Profiles.TEXT_FORMATS));
        Profiles.OTHER_FORMATS.forEach(
                (name, description) -> profiles.add(new Catalogue.Entry(name, description, List.of())));
        catalogue.put("profile_formats", profiles);
        format.print(catalogue, out());
        return Main.OK;
    }
}
