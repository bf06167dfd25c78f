package org.ballastsim.models.internal.drivers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.profile.LogLines;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.Profiles;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.models.internal.pack.coupled.Timing;
import org.ballastsim.models.internal.pack.folder.LogText;

/** The summary that CIME's scripts write after a run. It states the run's own layout. */
final class TimingSummary {
    static final String NAME = "(e3sm|acme|cesm|ccsm|noresm)_timing\\..*";

    private static final String ROW = "^ (\\w+) = (\\S+) \\d++ # # x #(?: \\d+)?(?: \\( #)?";

    private final Path file;
    private final LogText text;

    TimingSummary(Path file) {
        this.file = file;
        text = LogText.of(file);
    }

    static boolean isOne(Path file) {
        return Files.isRegularFile(file) && LogText.of(file).has("^ component comp_pes root_pe");
    }

    Map<String, Slot> layout() {
        Map<String, Slot> layout = new LinkedHashMap<>();
        text.all(ROW)
                .forEach(row -> layout.put(
                        row.group(1),
                        Slot.of(
                                LogLines.number(row, 4),
                                LogLines.number(row, 5),
                                LogLines.number(row, 3),
                                row.group(6) == null ? 1 : LogLines.number(row, 6),
                                InputFile.of(file).line(0))));
        return layout;
    }

    Timing timing() {
        Profile profile = CaseFiles.profile(file, Profiles.TEXT_FORMATS);
        Map<String, Double> seconds = new LinkedHashMap<>();
        layout().keySet().forEach(name -> profile.find(name).ifPresent(timer -> seconds.put(name, timer.max())));
        return new Timing(file, days(), profile.total(), seconds);
    }

    private double number(String pattern) {
        return text.word(pattern).stream()
                .flatMapToDouble(word -> Numbers.parse(word).stream())
                .findFirst()
                .orElse(Double.NaN);
    }

    private double oceanDays() {
        return number("run.length :.*\\((\\S+) for ocean");
    }

    /**
     * The stated length may be a little short, or cut down to a whole day. The ocean's is never longer than the true
     * one.
     */
    private double days() {
        double stated = number("run.length : (\\S+) days");
        double asked = CaseFiles.days(text.word("stop.option : (\\w+)").orElse(""), number("stop_n = (\\d+)"))
                .orElse(Double.NaN);
        return Math.abs(asked - stated) < 1e-4 * stated
                        || (oceanDays() > stated && asked >= oceanDays() && asked <= stated + 1)
                ? asked
                : oceanDays() > stated ? oceanDays() : stated;
    }

    /** The ocean's couplings in a day, which show in the one interval that it skips. */
    OptionalInt oceanCouplings() {
        return IntStream.of((int) Math.round(1 / (days() - oceanDays())))
                .filter(count -> count >= 1 && count <= 8640)
                .findFirst();
    }

    /** The name of the model that a component is. */
    Optional<String> model(String component) {
        return text.all(ROW)
                .filter(row -> row.group(1).equals(component))
                .map(row -> row.group(2))
                .findFirst();
    }

    int instances(String component) {
        return text.count("^ " + component + " = \\S+ \\d++ \\d++ \\d++ x \\d++ #")
                .orElse(1);
    }

    Optional<String> field(String name) {
        return text.word("^ " + name + " : (\\S+)");
    }

    /** Older summaries do not say. */
    OptionalInt ranksPerNode() {
        return text.count("mpi tasks per node : #");
    }
}
