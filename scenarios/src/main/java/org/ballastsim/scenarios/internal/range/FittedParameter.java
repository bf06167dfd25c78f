package org.ballastsim.scenarios.internal.range;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/**
 * A parameter that is fitted, with its start in seconds and bytes. With a prior, it is 95% likely to lie {@code within}
 * that factor of the start.
 *
 * <p>The fit works on an unknown that starts at 1 and is never negative. It is a multiple of the start, or for a speed
 * the inverse of that, in which times are linear. With a prior it follows the multiple's logarithm.
 */
public record FittedParameter(String name, double start, Quantity quantity, OptionalDouble within) {
    /** By how much the logarithm of a parameter with a prior rises when its unknown rises by 1. */
    private static final double STRIDE = 12;

    /** A speed that is this many times its start stands for no cost at all. */
    private static final double BOUNDLESS = 1e9;

    private static final double WIDEST_PRIOR = 1000;

    public static List<FittedParameter> allIn(ScenarioSpec scenario) {
        Scope scope = scenario.variant(null).parameters().scope(OptionalInt.empty());
        scenario.variants().stream()
                .flatMap(variant -> variant.parameters().own().values().stream())
                .filter(Setting::isMap)
                .forEach(own -> {
                    throw own.error(
                            "only the scenario's own parameters are fitted; give this one a name of its own there");
                });
        return scenario.fitted().value().orElse(Map.of()).entrySet().stream()
                .map(start -> of(
                        start.getKey(),
                        scenario.document().require("parameters").require(start.getKey()),
                        scope))
                .toList();
    }

    /** Reads the keys {@code fit} and {@code within}. */
    static FittedParameter of(String name, Setting keys, Scope scope) {
        Setting start = keys.require("fit");
        OptionalDouble within = keys.find("within").stream()
                .mapToDouble(factor -> scope.amount(factor, Quantity.NUMBER))
                .findFirst();
        if (within.orElse(2) <= 1 || within.orElse(2) > WIDEST_PRIOR) {
            throw keys.require("within")
                    .error("within is a factor above 1 and up to " + Wording.number(WIDEST_PRIOR) + ", such as 3");
        }
        double value = scope.amount(start, Quantity.ANY);
        if (value == 0) {
            throw start.error("start from a rough guess, and not from 0");
        }
        for (Quantity quantity : List.of(Quantity.NUMBER, Quantity.TIME, Quantity.SIZE, Quantity.BANDWIDTH)) {
            try {
                return new FittedParameter(name, scope.amount(start, quantity), quantity, within);
            } catch (BadInputException another) {
                // It measures something else.
            }
        }
        throw start.error("only a number, a time, a size or a bandwidth can be fitted");
    }

    /** The standard deviation that the prior gives the unknown. */
    public OptionalDouble priorSpread() {
        return within.stream()
                .map(factor -> Math.log(factor) / Interval.DEVIATIONS / STRIDE)
                .findFirst();
    }

    /** The value that an unknown stands for. */
    public double value(double unknown) {
        double multiple = within.isPresent() ? Math.exp(STRIDE * (unknown - 1)) : unknown;
        return quantity == Quantity.BANDWIDTH ? start / Math.max(1 / BOUNDLESS, multiple) : start * multiple;
    }

    /** The values of some parameters, as a scenario writes them. */
    public static Map<String, String> values(List<FittedParameter> parameters, double[] unknowns) {
        Map<String, String> values = new LinkedHashMap<>();
        for (int n = 0; n < unknowns.length; n++) {
            FittedParameter parameter = parameters.get(n);
            values.put(parameter.name, parameter.text(parameter.value(unknowns[n]), 12));
        }
        return values;
    }

    /** The step by which an unknown is raised to find a slope. */
    public static double nudge(double unknown) {
        return 1e-3 * Math.max(unknown, 0.01);
    }

    /** Writes a value with its unit, as a scenario would. */
    public String text(double value, int digits) {
        double unit = switch (quantity) {
            case TIME -> value >= 1 ? 1 : value >= 1e-3 ? 1e-3 : value >= 1e-6 ? 1e-6 : 1e-9;
            case BANDWIDTH -> value >= 1e9 ? 1e9 : 1e6;
            default -> 1;
        };
        String symbol = switch (quantity) {
            case TIME -> unit == 1 ? "s" : unit == 1e-3 ? "ms" : unit == 1e-6 ? "us" : "ns";
            case BANDWIDTH -> unit == 1e9 ? "GB/s" : "MB/s";
            case SIZE -> "B";
            default -> "";
        };
        return new BigDecimal(value / unit, new MathContext(digits))
                        .stripTrailingZeros()
                        .toPlainString()
                + symbol;
    }
}
