package org.ballastsim.validation.internal.layout;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.models.internal.pack.Keys;
import org.ballastsim.models.internal.pack.coupled.CoupledCase;
import org.ballastsim.models.internal.pack.coupled.CoupledCases;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.run.StudyLog;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.engine.Simulation;

/** The scenario of some coupled runs: the driver's order, a law for each component, and a variant for each layout. */
public final class CoupledScenario {
    private final CoupledCases cases;
    private final Optional<CoupledFit> fit;
    private final OptionalInt ranksPerNode;
    private final Map<String, Map<String, Slot>> offered;
    private final Place place;

    CoupledScenario(
            CoupledCases cases,
            Optional<CoupledFit> fit,
            OptionalInt ranksPerNode,
            Map<String, Map<String, Slot>> offered) {
        this.cases = cases;
        this.fit = fit;
        this.ranksPerNode = ranksPerNode;
        this.offered = offered;
        place = InputFile.of(cases.today().source()).line(0);
    }

    /** With no timers, the laws are guesses. */
    public static CoupledScenario of(CoupledCases cases) {
        return new CoupledScenario(
                cases,
                Optional.of(cases.timed()).filter(timed -> !timed.isEmpty()).map(timed -> new CoupledFit(cases, timed)),
                cases.today().settings().ranksPerNode(),
                Map.of());
    }

    static int steps(double days, Sequence sequence) {
        return (int) Math.max(1, Math.rint(days * Sequence.DAY / sequence.stepSeconds()));
    }

    public String yaml() {
        return (fit.isPresent()
                        ? "# The laws start from a fit to the components' timers;"
                                + " ballast calibrate adds their ranges.\n"
                        : "# No run has timers, so the laws are guesses.\n")
                + YamlWriter.write(document(false));
    }

    /** Today's layout beside those that are offered, for a few steps. */
    public StudyRunner shown() {
        return new StudyRunner(
                ScenarioSpec.read(
                        Documents.parse(YamlWriter.write(document(true)), place.source()),
                        Optional.empty(),
                        warning -> {}),
                Simulation::either,
                StudyLog.silent());
    }

    private Setting keys(Object... pairs) {
        Map<Object, Object> keys = new LinkedHashMap<>();
        IntStream.range(0, pairs.length / 2).forEach(n -> keys.put(pairs[2 * n], pairs[2 * n + 1]));
        return Keys.of(place, keys);
    }

    private static String number(double value) {
        return new BigDecimal(value, new MathContext(7)).stripTrailingZeros().toPlainString();
    }

    private Map<String, Object> document(boolean brief) {
        Sequence sequence = cases.sequence();
        Map<String, Object> parameters = new LinkedHashMap<>();
        Map<String, Setting> components = components(cases.today().layout());
        components.replaceAll((name, keys) -> keys.with("time_per_day", law(name, parameters)));
        Map<String, Object> document = new LinkedHashMap<>(Map.of("version", 1));
        document.put("name", "The layout of " + cases.today().name());

        document.put("step_length", Wording.exact(sequence.stepSeconds()) + "s");
        double days = cases.today()
                .days(cases.timed().stream()
                        .mapToDouble(run -> run.days(1))
                        .findFirst()
                        .orElse(1));
        document.put("steps", brief ? new DriverClocks(sequence).steps() : steps(days, sequence));
        document.put("parameters", parameters);
        document.put("components", components);
        document.put("phases", sequence.entries().stream().map(this::phase).toList());
        Setting machine =
                keys("compute_scale", number(fit.map(CoupledFit::factor).orElse(1.0)));
        document.put(
                "machine",
                ranksPerNode.isPresent() ? machine.with("ranks_per_node", "" + ranksPerNode.getAsInt()) : machine);
        Map<String, Object> timers = new LinkedHashMap<>();
        sequence.components()
                .forEach(name -> timers.put(
                        name,
                        keys(
                                "of",
                                sequence.entries().stream()
                                        .filter(entry -> entry.components().equals(List.of(name)))
                                        .map(Sequence.Entry::name)
                                        .toList(),
                                "stat",
                                "max")));
        document.put("timers", timers);
        Map<String, Object> variants = new LinkedHashMap<>();
        (brief ? List.of(cases.today()) : cases.all())
                .forEach(one -> variants.put(one.name(), brief ? keys() : variant(one, days)));
        offered.forEach((name, layout) -> variants.put(name, Map.of("components", components(layout))));
        document.put("variants", variants);
        return document;
    }

    private Map<String, Setting> components(Map<String, Slot> layout) {
        Map<String, Setting> components = new LinkedHashMap<>();
        for (String name : cases.sequence().components()) {
            Slot slot = Objects.requireNonNull(layout.get(name));
            Setting keys = keys(
                    "ranks",
                    slot.ranks(),
                    "first_rank",
                    slot.first(),
                    "stride",
                    slot.stride(),
                    "threads",
                    slot.threads());
            List<Slot> all = cases.all().stream()
                    .map(one -> one.layout().getOrDefault(name, slot))
                    .toList();
            components.put(
                    name,
                    keys.without(
                            all.stream().allMatch(each -> each.stride() == 1) ? "stride" : "",
                            all.stream().allMatch(each -> each.threads() == 1) ? "threads" : ""));
        }
        return components;
    }

    /** A law as an expression. Its terms are added to the parameters, but for one that is 0. */
    private String law(String name, Map<String, Object> parameters) {
        TimeLaw law = fit.map(known -> known.laws().get(known.clocks().names().indexOf(name)))
                .orElse(new TimeLaw(name, 0, 1000, 0, 1, 1, 0));
        String ranks = law.spare() > 0 ? "max(1, ranks - " + law.spare() + ")" : "ranks";
        var terms = new StringJoiner(" + ");
        for (boolean isSerial : List.of(true, false)) {
            String parameter = name + (isSerial ? "_serial" : "_parallel");
            double seconds = isSerial ? law.serial() : law.parallel();
            if (seconds > 0) {
                parameters.put(parameter, keys("fit", number(seconds) + "s", "within", fit.isPresent() ? 3 : 100));
                terms.add(isSerial ? parameter : parameter + " / (" + ranks + " * threads)");
            }
        }
        return terms.toString();
    }

    private Setting phase(Sequence.Entry entry) {
        String first = entry.components().get(0);
        Setting keys = !entry.isRun()
                ? keys("couple", entry.name(), "between", entry.components())
                : entry.name().equals(first) ? keys("run", first) : keys("run", entry.name(), "component", first);
        keys = entry.isRun() && entry.share() != 1 ? keys.with("share", "1/" + Math.round(1 / entry.share())) : keys;
        keys = entry.every() > 1 ? keys.with("every", "" + entry.every()) : keys;
        return entry.at() > 0 ? keys.with("at", "" + entry.at()) : keys;
    }

    private Map<String, Object> variant(CoupledCase one, double days) {
        Map<String, Object> keys = new LinkedHashMap<>(Map.of("steps", steps(one.days(days), cases.sequence())));
        keys.put("components", components(one.layout()));
        one.timing().ifPresent(timing -> {
            Map<String, String> timers = new LinkedHashMap<>();
            cases.sequence()
                    .components()
                    .forEach(name -> timers.put(name, number(timing.seconds().getOrDefault(name, 0.0)) + "s"));
            keys.put("measured", keys("total", Wording.exact(timing.total()) + "s", "timers", timers));
        });
        return keys;
    }
}
