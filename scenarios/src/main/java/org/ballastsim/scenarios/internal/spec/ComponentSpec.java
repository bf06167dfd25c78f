package org.ballastsim.scenarios.internal.spec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.scenarios.internal.document.Examples;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Namespace;

/**
 * One component of a coupled scenario. Its work is the law {@code time_per_day} among its keys, or that of a scenario
 * of its own.
 */
public record ComponentSpec(String name, Setting keys, Optional<Own> own) {
    public static final String LAW = "time_per_day";

    private static final List<String> KEYS =
            Wording.words("ranks first_rank stride threads time_per_day scenario variant parameters");

    /** A component's scenario, and the variant of it that runs. */
    public record Own(ScenarioSpec scenario, VariantSpec variant) {}

    static ComponentSpec read(String name, Setting keys, Function<InputFile, ScenarioSpec> scenarios) {
        keys.allowOnly(KEYS);
        keys.require("ranks");
        Optional<Setting> named = keys.find("scenario");
        if (named.isPresent() && keys.find(LAW).isPresent()) {
            throw keys.error("give one of time_per_day and scenario");
        }
        Stream.of("variant", "parameters")
                .flatMap(key -> keys.find(key).stream())
                .filter(any -> named.isEmpty())
                .forEach(key -> {
                    throw key.error("this is for a component that has a scenario of its own");
                });
        return new ComponentSpec(
                name, keys, named.map(Examples::orFile).map(scenarios).map(scenario -> own(scenario, keys)));
    }

    private static Own own(ScenarioSpec scenario, Setting keys) {
        VariantSpec variant = scenario.variant(keys.find("variant")
                .map(name -> name.oneOf(
                        "variant",
                        scenario.variants().stream().map(VariantSpec::name).toList()))
                .orElse(null));
        keys.find("parameters").stream()
                .flatMap(names -> names.oneOrMore().stream())
                .forEach(name ->
                        name.oneOf("parameter", variant.parameters().values().keySet()));
        return new Own(scenario, variant);
    }

    public Setting threads() {
        return keys.getOr("threads", "1");
    }

    /** The parameters of its scenario, some of which take their values from those of the coupled one. */
    public ParameterSpec parameters(ParameterSpec coupled) {
        ParameterSpec given = own.orElseThrow().variant.parameters();
        Map<String, Setting> values = new LinkedHashMap<>(given.values());
        keys.find("parameters").ifPresent(names -> {
            names.oneOrMore()
                    .forEach(name -> name.oneOf("parameter", coupled.values().keySet()));
            ((Namespace) coupled.scope(OptionalInt.empty()))
                    .parametersIn(names)
                    .keySet()
                    .forEach(name -> values.put(
                            name, Objects.requireNonNull(coupled.values().get(name))));
        });
        return new ParameterSpec(values, given.own());
    }
}
