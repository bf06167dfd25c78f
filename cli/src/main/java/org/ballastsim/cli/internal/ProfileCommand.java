package org.ballastsim.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ballastsim.report.internal.Format;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.validation.internal.profile.Profile;
import org.ballastsim.validation.internal.profile.Profiles;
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
    public Integer call() {
        List<Profile> profiles;
        try (var monitor = new ConsoleMonitor(err())) {
            profiles = files.stream()
                    .map(file -> Profiles.read(InputFile.of(file), monitor::warning))
                    .toList();
        }
        format.printProfiles(profiles, all, perRank, out());
        return Main.OK;
    }
}
