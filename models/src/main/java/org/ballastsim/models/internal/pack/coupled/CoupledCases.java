package org.ballastsim.models.internal.pack.coupled;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.Wording;

/**
 * Some runs of one coupled model that differ only in their layout and their length. The first is today's.
 *
 * @param sequence of the components that take any time
 */
public record CoupledCases(List<CoupledCase> all, Sequence sequence, List<String> assumptions) {
    /** Refuses runs that cannot be fitted together, naming the run and the cause. */
    public static CoupledCases read(
            List<Path> sources, Function<Path, Optional<DriverPack>> drivers, Consumer<String> warnings) {
        List<CoupledCase> all = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Path source : sources) {
            InputFile file = InputFile.of(source);
            if (!seen.add(file.identity())) {
                throw file.error("this run is named twice");
            }
            for (CoupledCase one : drivers.apply(source)
                    .orElseThrow(() -> file.error(
                            Files.exists(source)
                                    ? "this is no case or timing summary of a coupled model, as " + sources.get(0)
                                            + " is"
                                    : "there is no such folder"))
                    .read(source, warnings)) {
                if (all.stream().anyMatch(other -> isSameRun(one, other))) {
                    warnings.accept(one.source() + ": this run is given twice, and counts once");
                    continue;
                }
                boolean taken = all.stream().anyMatch(other -> other.name().equals(one.name()));
                all.add(taken ? one.named(source.normalize() + ": " + one.name()) : one);
            }
        }
        CoupledCase today = all.get(0);
        all.forEach(one -> requireSamePhysics(one, today));
        List<String> assumptions = new ArrayList<>();
        Sequence whole = today.settings().sequence(assumptions::add);
        Set<String> active = new TreeSet<>();
        all.forEach(one ->
                one.timing().ifPresent(timing -> active.addAll(timing.seconds().keySet())));
        if (active.isEmpty()) {
            active.addAll(today.layout().keySet());
            active.retainAll(whole.components());
            active.removeIf(today.settings()::isStub);
        }
        Set<String> skipped = new TreeSet<>(active);
        whole.components().forEach(skipped::remove);
        skipped.forEach(name -> warnings.accept(
                today.source() + ": its driver's order has no place for " + name + ", whose time is left out"));
        active.removeAll(skipped);
        if (active.isEmpty()) {
            throw InputFile.of(today.source()).error("its driver's order runs none of its components");
        }
        all.forEach(one -> active.stream()
                .filter(name -> !one.layout().containsKey(name))
                .forEach(name -> {
                    throw InputFile.of(one.source())
                            .error("its layout has no " + name + ", which takes time in another of the runs");
                }));
        return new CoupledCases(all, whole.of(active), assumptions);
    }

    private static boolean isSameRun(CoupledCase one, CoupledCase other) {
        return one.timing().isPresent()
                && one.timing().map(Timing::seconds).equals(other.timing().map(Timing::seconds))
                && one.layout().equals(other.layout());
    }

    private static void requireSamePhysics(CoupledCase one, CoupledCase today) {
        Map<String, String> usual = today.settings().physics();
        one.settings().physics().forEach((key, value) -> {
            if (!value.equals(usual.getOrDefault(key, value))) {
                throw InputFile.of(one.source())
                        .error("it differs from " + today.source() + " in more than layout and length: " + key + " is "
                                + Wording.printable(value) + " here, and "
                                + Wording.printable(usual.getOrDefault(key, "")) + " there");
            }
        });
    }

    public CoupledCase today() {
        return all.get(0);
    }

    public List<CoupledCase> timed() {
        return all.stream().filter(one -> one.timing().isPresent()).toList();
    }
}
