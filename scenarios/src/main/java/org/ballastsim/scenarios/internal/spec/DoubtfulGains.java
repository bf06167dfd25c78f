package org.ballastsim.scenarios.internal.spec;

import java.util.List;
import java.util.function.Consumer;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Warns of what a scenario itself says against the gains that a study of it will print. */
public final class DoubtfulGains {
    /** The key under which a fitted scenario lists the parameters that its measurements left open. */
    public static final String NOT_DETERMINED = "not_determined";

    private DoubtfulGains() {}

    static void warn(Setting scenario, List<VariantSpec> variants, Consumer<String> warnings) {
        scenario.find(NOT_DETERMINED)
                .ifPresent(names -> warnOfOpenParameters(names, scenario.getOr("parameters", ""), warnings));
        List<VariantSpec> timeless = variants.stream()
                .filter(variant -> variant.workload().stepLength().isEmpty())
                .toList();
        variants.stream()
                .flatMap(variant -> variant.workload().stepLength().stream())
                .filter(length -> !timeless.isEmpty())
                .findFirst()
                .ifPresent(length -> warnings.accept(length.place() + ": "
                        + Wording.quote(timeless.get(0).name())
                        + " has no step_length, so speedups beside it compare"
                        + " steps, and not simulated time; give it one"));
    }

    /** A parameter that is to be fitted again, or that has been set from outside the fitted file, is no longer open. */
    private static void warnOfOpenParameters(Setting names, Setting parameters, Consumer<String> warnings) {
        List<String> open = names.oneOrMore().stream()
                .map(name -> name.oneOf("parameter", parameters.entries().keySet()))
                .filter(name -> parameters.require(name).isText()
                        && parameters
                                .require(name)
                                .place()
                                .source()
                                .equals(names.place().source()))
                .toList();
        if (!open.isEmpty()) {
            warnings.accept(names.place() + ": the measurements did not determine " + Wording.list(open)
                    + ", so a gain that rests on that may be far off; calibrate again with more runs or timers");
        }
    }
}
