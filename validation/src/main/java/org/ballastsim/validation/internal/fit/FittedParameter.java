package org.ballastsim.validation.internal.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;

/**
 * A parameter that is fitted, with its start in seconds and bytes. The fit works on a multiple of that start, or for a
 * speed on the inverse of the multiple, in which times are linear.
 */
public record FittedParameter(String name, double start, Quantity quantity) {
    /** A speed that is this many times its start stands for no cost at all. */
    private static final double BOUNDLESS = 1e9;

    static List<FittedParameter> allIn(ScenarioSpec scenario) {
        Scope scope = scenario.variant(null).parameters().scope(OptionalInt.empty());
        scenario.variants().stream()
                .flatMap(variant -> variant.parameters().own().values().stream())
                .filter(Setting::isMap)
                .forEach(own -> {
                    throw own.error(
                            "only the scenario's own parameters are fitted; give this one a name of its own there");
                });
        return scenario.fitted().value().orElse(Map.of()).entrySet().stream()
                .map(start -> of(start.getKey(), start.getValue(), scope))
                .toList();
    }

    private static FittedParameter of(String name, Setting start, Scope scope) {
        double value = scope.amount(start, Quantity.ANY);
        if (value == 0) {
            throw start.error("start from a rough guess, and not from 0");
        }
        for (Quantity quantity : List.of(Quantity.NUMBER, Quantity.TIME, Quantity.SIZE, Quantity.BANDWIDTH)) {
            try {
                return new FittedParameter(name, scope.amount(start, quantity), quantity);
            } catch (BadInputException another) {
                // It measures something else.
            }
        }
        throw start.error("only a number, a time, a size or a bandwidth can be fitted");
    }

    double value(double multiple) {
        return quantity == Quantity.BANDWIDTH ? start / Math.max(1 / BOUNDLESS, multiple) : start * multiple;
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
