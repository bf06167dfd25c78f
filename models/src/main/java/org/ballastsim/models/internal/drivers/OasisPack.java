package org.ballastsim.models.internal.drivers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.LogLines;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.ProfileBuilder;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.coupled.CoupledCase;
import org.ballastsim.models.internal.pack.coupled.DriverPack;
import org.ballastsim.models.internal.pack.coupled.DriverSettings;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.models.internal.pack.coupled.Timing;
import org.ballastsim.models.internal.pack.folder.LogText;

/** Programs that OASIS couples, as in EC-Earth, from the summary that the tool LUCIA writes of a run. */
public final class OasisPack implements DriverPack {
    private static final String START = " *Number of processes: *#";
    private static final ProfileFormat FORMAT =
            new ProfileFormat("lucia", "LUCIA's summary of a run with OASIS", " *Total coupling cost", OasisPack::read);
    private static final Map<String, String> NAMES = Map.of("ATMIFS", "atm", "oceanx", "ocn", "RNFMAP", "rof");
    private static final int COUPLINGS_A_DAY = 32;

    /**
     * Each program's time is its work and its interpolation. The totals end the file, so the table starts there and
     * looks back.
     */
    private static void read(LogLines totals, LogLines file, ProfileBuilder profile) {
        List<String> lines =
                file.lines().stream().filter(line -> !line.isBlank()).toList();
        Pattern start = LogLines.pattern(START);
        for (int n = 1; n < lines.size(); n++) {
            if (start.matcher(lines.get(n)).lookingAt()) {
                var block = new LogLines(lines.subList(n, Math.min(lines.size(), n + 8)));
                profile.regions.add(Region.of(
                                lines.get(n - 1),
                                0,
                                Region.MISSING,
                                Region.MISSING,
                                block.value(" *Component execution time: *#") + block.value(" *Interpolation time: *#"))
                        .with("ranks", block.value(START))
                        .with(Region.CALLS, block.value(" *Number of ts: *#")));
            }
        }
        profile.ranks = OptionalInt.of((int)
                file.rows(START).mapToDouble(row -> LogLines.number(row, 1)).sum());
        profile.total = file.value(" *Coupled execution time: *#");
        profile.overlapping = true;
    }

    @Override
    public List<ProfileFormat> timerFormats() {
        return List.of(FORMAT);
    }

    private static List<Path> summaries(Path source) {
        return (Files.isDirectory(source) ? new CaseFiles(source).all(".*summary.*") : List.of(source))
                .stream()
                        .filter(file ->
                                Files.isRegularFile(file) && LogText.of(file).has("^ Coupled execution time:"))
                        .toList();
    }

    @Override
    public boolean recognises(Path source) {
        return !summaries(source).isEmpty();
    }

    @Override
    public List<CoupledCase> read(Path source, Consumer<String> warnings) {
        List<Path> files = summaries(source);
        return files.stream()
                .map(file -> read(file, CaseFiles.name(files.size() == 1 ? source : file)))
                .toList();
    }

    /** The summary does not say where each program starts, and any ranks that do not overlap will do. */
    private static CoupledCase read(Path file, String name) {
        if (!LogText.of(file).has("Total coupling cost")) {
            throw InputFile.of(file).error("the summary is cut short before its totals");
        }
        Profile profile = CaseFiles.profile(file, List.of(FORMAT));
        Map<String, Region> programs = new TreeMap<>();
        profile.regions()
                .forEach(program -> programs.put(
                        NAMES.getOrDefault(
                                program.name(),
                                program.name().replaceAll("\\W|^\\d", "_").toLowerCase(Locale.ROOT)),
                        program));
        Map<String, Slot> layout = new LinkedHashMap<>();
        Map<String, Double> seconds = new LinkedHashMap<>();
        programs.forEach((component, program) -> {
            layout.put(
                    component,
                    Slot.of(
                            program.more().getOrDefault("ranks", 0.0),
                            1,
                            Slot.end(layout),
                            1,
                            InputFile.of(file).line(0)));
            seconds.put(component, program.max());
        });
        double steps = programs.values().stream()
                .mapToDouble(program -> program.more().getOrDefault(Region.CALLS, 0.0) - 1)
                .findFirst()
                .orElse(0);
        return new CoupledCase(
                name,
                file,
                layout,
                Optional.of(new Timing(file, steps / COUPLINGS_A_DAY, profile.total(), seconds)),
                new Programs(List.copyOf(layout.keySet())));
    }

    private record Programs(List<String> names) implements DriverSettings {
        @Override
        public Sequence sequence(Consumer<String> assumptions) {
            assumptions.accept("All programs are taken to run and then to exchange, " + COUPLINGS_A_DAY
                    + " times a day as in EC-Earth3.");
            return new Sequence(
                    Sequence.DAY / COUPLINGS_A_DAY,
                    Stream.concat(
                                    names.stream().map(name -> Sequence.Entry.run(name, 1, 0)),
                                    Stream.of(new Sequence.Entry("exchange", names, 1, 0, 0))
                                            .filter(entry -> !entry.isRun()))
                            .toList());
        }

        @Override
        public Map<String, String> physics() {
            return Map.of("the list of programs", String.join(" ", names));
        }

        @Override
        public OptionalInt ranksPerNode() {
            return OptionalInt.empty();
        }

        @Override
        public OptionalDouble days() {
            return OptionalDouble.empty();
        }

        @Override
        public boolean mayShare(String one, String other) {
            return false;
        }

        /** These are the names in the run script of EC-Earth3. */
        @Override
        public NewSettings with(Map<String, Slot> layout) {
            List<String> lines = layout.entrySet().stream()
                    .map(program -> Map.of("atm", "ifs", "ocn", "nem", "rof", "rnf")
                                    .getOrDefault(program.getKey(), program.getKey())
                            + "_numproc=" + program.getValue().ranks())
                    .toList();
            return NewSettings.NONE
                    .adding("numproc.sh", String.join("\n", lines) + "\n")
                    .listing(lines)
                    .noting(List.of("These go in the run script."));
        }
    }
}
