package org.ballastsim.models.internal.drivers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Profiles;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.simulator.input.BadInputException;

/** Finds the files of a coupled run, which its scripts spread over several folders. */
record CaseFiles(Path source) {
    private static final List<String> FOLDERS = List.of("", "CaseDocs", "timing", "run", "run/timing", "work");

    /** A file stands for the folder that it lies in. */
    Path folder() {
        return Files.isDirectory(source) ? source : source.resolveSibling("");
    }

    /** Those with a name, the newest first. A file that the user has named stands alone. */
    List<Path> all(String pattern) {
        return Files.isRegularFile(source) && RunFiles.isNamed(source, pattern)
                ? List.of(source)
                : FOLDERS.stream()
                        .flatMap(inside -> RunFiles.in(folder().resolve(inside)).stream())
                        .filter(file -> RunFiles.isNamed(file, pattern))
                        .sorted(Comparator.comparingLong(
                                        (Path file) -> file.toFile().lastModified())
                                .thenComparing(file -> file)
                                .reversed())
                        .toList();
    }

    /** Of several, the one nearest the top of the folder. */
    Optional<Path> settings(String pattern) {
        return all(pattern).stream().min(Comparator.comparingInt(Path::getNameCount));
    }

    /** Whether the source is a file with this name, or a folder that has one. */
    boolean standsFor(String pattern) {
        return Files.isDirectory(source)
                ? !all(pattern).isEmpty()
                : Files.exists(source) && RunFiles.isNamed(source, pattern);
    }

    String name() {
        return name(source);
    }

    static String name(Path file) {
        return String.valueOf(file.toAbsolutePath().normalize().getFileName());
    }

    /** A profile, unless it is cut short. */
    static Profile profile(Path file, List<ProfileFormat> formats) {
        Profile profile = Profiles.read(InputFile.of(file), formats);
        profile.warnings().stream()
                .filter(warning -> warning.contains("cut short"))
                .forEach(warning -> {
                    throw new BadInputException(warning);
                });
        return profile;
    }

    /** The days of a run that stops after so many of some unit. */
    static OptionalDouble days(String unit, double count) {
        return Map.of(
                        "nsecond",
                        1 / Sequence.DAY,
                        "nminute",
                        1.0 / 1440,
                        "nhour",
                        1.0 / 24,
                        "nday",
                        1.0,
                        "nmonth",
                        365.0 / 12,
                        "nyear",
                        365.0)
                .entrySet()
                .stream()
                .filter(each -> unit.startsWith(each.getKey()) && count > 0)
                .mapToDouble(each -> each.getValue() * count)
                .findFirst();
    }
}
