package org.ballastsim.cli.internal.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.formats.internal.profile.Profiles;
import org.ballastsim.models.internal.registry.ModelPacks;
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
    int run() {
        Map<String, List<Catalogue.Entry>> catalogue = Catalogue.all();
        catalogue.put("mpi", Catalogue.entries(MpiLibraries.registry().all()));
        List<Catalogue.Entry> profiles = new ArrayList<>(Catalogue.entries(ModelPacks.profileFormats()));
        Profiles.OTHER_FORMATS.forEach(
                (name, description) -> profiles.add(new Catalogue.Entry(name, description, List.of())));
        catalogue.put("profile_formats", profiles);
        format.print(catalogue, out());
        return ExitStatus.OK;
    }
}
