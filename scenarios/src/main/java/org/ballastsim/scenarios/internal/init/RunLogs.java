package org.ballastsim.scenarios.internal.init;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.simulator.input.BadInputException;

/** Finds the log of a run among the files that it left. */
record RunLogs(RunFolderFormat format, Path settings) {
    /** The files that begin as the model's logs do, the newest first. */
    List<Path> files() {
        return Stream.of("", "logs")
                .flatMap(folder -> RunFiles.in(settings.resolveSibling(folder)).stream())
                .filter(file -> Files.isReadable(file) && format.isLog(file))
                .sorted(Comparator.comparingLong((Path file) -> file.toFile().lastModified())
                        .thenComparing(file -> file)
                        .reversed())
                .toList();
    }

    boolean hasOneThatMatches() {
        return files().stream().anyMatch(file -> format.mismatch(settings, file).isEmpty());
    }

    /** The first whole log of these settings among some files, with its timers. Empty only if there are no files. */
    Optional<Map.Entry<Path, Profile>> firstWhole(List<Path> files, Consumer<String> warnings) {
        List<Map.Entry<Path, Profile>> whole = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (Path file : files) {
            try {
                whole.add(Map.entry(file, profile(file)));
            } catch (BadInputException fault) {
                if (whole.isEmpty()) {
                    faults.add(fault.getMessage());
                }
            }
        }
        if (whole.isEmpty() && !faults.isEmpty()) {
            throw new BadInputException(
                    faults.get(0) + "; leave the folder out, or remove the log to have its run only predicted");
        }
        faults.forEach(fault -> warnings.accept(fault + "; " + whole.get(0).getKey() + " is read instead"));
        if (whole.stream().map(log -> log.getValue().total()).distinct().count() > 1) {
            warnings.accept(whole.get(0).getKey() + ": of the folder's logs, only this one is read, as the newest");
        }
        return whole.stream().findFirst();
    }

    private Profile profile(Path file) {
        InputFile log = InputFile.of(file);
        format.mismatch(settings, file).ifPresent(reason -> {
            throw log.error("this log is not from the settings beside it: " + reason);
        });
        format.fault(file).ifPresent(reason -> {
            throw log.error(reason);
        });
        Optional<Profile> timers;
        try {
            timers = Optional.of(ModelPacks.readProfile(log, warning -> {}));
        } catch (BadInputException noTable) {
            timers = Optional.empty();
        }
        return timers.filter(format::isWhole)
                .orElseThrow(() -> log.error(
                        "the log is cut short before the end of its timers, as when a job is killed or still runs"));
    }
}
