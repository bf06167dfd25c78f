package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ballastsim.cli.internal.base.Subcommand;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.report.internal.format.Format;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ballast profile}. */
@Command(name = "profile", description = "Show what measured profiles say, whichever tool wrote them.")
final class ProfileCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A profile, or a log with a table of timers in it.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--all", description = "List the small regions too.")
    private boolean all;

    @Option(names = "--per-rank", description = "In JSON, give each rank's time where the file has it.")
    private boolean perRank;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Override
    protected int run() {
        List<Profile> profiles = files.stream()
                .map(file -> ModelPacks.readProfile(InputFile.of(file), monitor()::warning))
                .toList();
        warnUnlessText("--all", format);
        warnOfUnused("--per-rank", format != Format.JSON, "only --format json has the ranks' times");
        format.printProfiles(profiles, all, perRank, out());
        return ExitStatus.OK;
    }
}
