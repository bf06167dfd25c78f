package org.ballastsim.models.internal.drivers;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.Profiles;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.models.internal.pack.coupled.Timing;
import org.ballastsim.simulator.internal.Wording;

/** Takes the components' times from the tables of GPTL and of ESMF, which do not state a layout. */
final class DriverTimers {
    static final String GPTL = ".*(model_timing|_timing)_stats.*";
    static final String ESMF = ".*ESMF_Profile\\.summary.*";

    /** The atmosphere of UFS without the ranks that write its files. */
    private static final String FORECAST = "\\[fv3_fcst] Run ?(Phase)?\\d+";

    private static final String WHOLE =
            "CPL:RUN_LOOP|DRIVER_RUN_LOOP|\\[(ensemble|(?i:EARTH|UFS Driver) [^]]*)] Run ?(Phase)?1";

    private final Path file;
    private final Profile profile;

    DriverTimers(Path file) {
        this.file = file;
        profile = CaseFiles.profile(file, Profiles.TEXT_FORMATS);
    }

    private List<Region> rows(String pattern) {
        return profile.regions().stream()
                .filter(region -> region.name().matches(pattern))
                .toList();
    }

    private static double of(List<Region> rows, String key) {
        return rows.stream()
                .mapToDouble(row -> row.more().getOrDefault(key, Double.NaN))
                .findFirst()
                .orElse(Double.NaN);
    }

    /** The rows of a component's runs, with the ranks that it has. */
    private List<Region> runs(String component) {
        String name = component.toUpperCase(Locale.ROOT);
        return rows(
                component.equals("cpl")
                        ? "(CPL:|DRIVER_)ATMPREP|\\[MED] med_phases_.*"
                        : "(CPL:|DRIVER_)" + name + "T?_RUN|\\[" + name + "] (RunPhase|phase)\\d+");
    }

    /** Says what shows that the timers are not from a run with this layout. */
    Optional<String> mismatch(Map<String, Slot> layout) {
        return layout.entrySet().stream()
                .flatMap(entry -> {
                    double ranks = of(runs(entry.getKey()), "ranks");
                    Slot slot = entry.getValue();
                    return Stream.of(entry.getKey() + " has " + Wording.count((long) ranks, "rank") + " here, and "
                                    + Wording.number(slot.ranks()) + " in the settings")
                            .filter(any -> ranks > 0
                                    && ranks != slot.ranks()
                                    && ranks != (double) slot.ranks() * slot.stride());
                })
                .findFirst();
    }

    /** The ranks of an atmosphere that only write files. */
    int writers() {
        return (int) Math.max(0, of(runs("atm"), "ranks") - of(rows(FORECAST), "ranks"));
    }

    /** The run's length follows from the calls of its components. */
    Timing timing(Set<String> components, Sequence sequence, OptionalDouble statedDays) {
        ToDoubleFunction<String> covered =
                name -> of(runs(name), Region.CALLS) * sequence.interval(name).orElse(Double.NaN);
        double days = components.stream()
                .filter(name -> !name.equals("cpl"))
                .sorted(Comparator.comparingDouble(
                        name -> sequence.interval(name).orElse(0)))
                .mapToDouble(covered)
                .filter(length -> length > 0)
                .findFirst()
                .orElse(statedDays.orElse(Double.NaN));
        Map<String, Double> seconds = new LinkedHashMap<>();
        components.forEach(name -> seconds.put(name, seconds(name)));
        // The driver skips the ocean's first interval.
        seconds.computeIfPresent(
                "ocn",
                (name, time) -> covered.applyAsDouble(name) > 0
                        ? time * Math.max(1, days / covered.applyAsDouble(name))
                        : time);
        return new Timing(
                file,
                days,
                rows(WHOLE).stream().mapToDouble(Region::max).findFirst().orElse(Double.NaN),
                seconds);
    }

    private double seconds(String component) {
        if (component.equals("cpl")) {
            return rows("CPL:RUN|DRIVER_CPL_RUN").stream()
                    .mapToDouble(Region::max)
                    .findFirst()
                    .orElseGet(() ->
                            runs(component).stream().mapToDouble(Region::mean).sum());
        }
        return (component.equals("atm") && !rows(FORECAST).isEmpty() ? rows(FORECAST) : runs(component))
                .stream().mapToDouble(Region::max).sum();
    }
}
