package org.ballastsim.scenarios.internal.range;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Namespace;

/**
 * What a fit leaves for later studies, which a fitted scenario keeps under {@code fitted}.
 *
 * @param runs the measured runs that were fitted, by name
 */
public record FitSummary(List<Unknown> unknowns, ScenarioError error, Map<String, Traits> runs) {
    public static final String KEY = "fitted";

    /**
     * One fitted parameter.
     *
     * @param value where the fit left its {@link FittedParameter unknown}
     * @param determined whether the measurements fix it by itself, and tell it from no cost at all
     * @param errors its row of the Cholesky factor of the unknowns' covariance, up to the diagonal
     */
    public record Unknown(FittedParameter parameter, double value, boolean determined, List<Double> errors) {}

    double[] values() {
        return unknowns.stream().mapToDouble(Unknown::value).toArray();
    }

    static FitSummary read(Setting written) {
        Scope numbers = Namespace.ofParameters(Map.of(), OptionalInt.empty());
        written.allowOnly(List.of("error_near", "error_far", "runs", "parameters"));
        List<Unknown> unknowns = new ArrayList<>();
        written.require("parameters").entries().forEach((name, keys) -> {
            keys.allowOnly(List.of("fit", "within", "unknown", "determined", "errors"));
            unknowns.add(new Unknown(
                    FittedParameter.of(name, keys, numbers),
                    numbers.amount(keys.require("unknown"), Quantity.NUMBER),
                    keys.require("determined").isTrue(),
                    numbers(keys.require("errors"), unknowns.size() + 1)));
        });
        Map<String, Traits> runs = new LinkedHashMap<>();
        written.getOr("runs", "")
                .entries()
                .forEach((name, run) -> runs.put(name, new Traits(numbers(run, Traits.COUNT))));
        var error = new ScenarioError(
                numbers.amount(written.require("error_near"), Quantity.NUMBER),
                numbers.amount(written.require("error_far"), Quantity.NUMBER));
        return new FitSummary(unknowns, error, runs);
    }

    private static List<Double> numbers(Setting list, int count) {
        List<Double> numbers = Wording.words(list.text().strip()).stream()
                .map(item -> Numbers.parse(item).orElse(Double.NaN))
                .toList();
        if (numbers.size() != count || !numbers.stream().allMatch(Double::isFinite)) {
            throw list.error("expected " + Wording.count(count, "number")
                    + ", as calibrate wrote them; calibrate again, or remove all of " + KEY + " to do without ranges");
        }
        return numbers;
    }

    public Setting written(Place place) {
        Setting empty = Setting.ofMap(place, Map.of());
        Setting parameters = empty;
        for (Unknown unknown : unknowns) {
            FittedParameter parameter = unknown.parameter;
            Setting keys = empty.with("fit", parameter.text(parameter.start(), 12));
            parameters = parameters.with(
                    parameter.name(),
                    (parameter.within().isPresent()
                                    ? keys.with(
                                            "within", text(parameter.within().getAsDouble(), 12))
                                    : keys)
                            .with("unknown", BigDecimal.valueOf(unknown.value).toPlainString())
                            .with("determined", "" + unknown.determined)
                            .with("errors", list(place, unknown.errors)));
        }
        Setting measured = empty;
        for (Map.Entry<String, Traits> run : runs.entrySet()) {
            measured = measured.with(run.getKey(), list(place, run.getValue().doublings()));
        }
        return empty.with("error_near", text(error.near(), 3))
                .with("error_far", text(error.far(), 3))
                .with("runs", measured)
                .with("parameters", parameters);
    }

    private static Setting list(Place place, List<Double> numbers) {
        return Setting.ofText(
                place, numbers.stream().map(number -> text(number, 5)).collect(Collectors.joining(" ")));
    }

    private static String text(double number, int digits) {
        return new BigDecimal(number, new MathContext(digits))
                .setScale(15, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
