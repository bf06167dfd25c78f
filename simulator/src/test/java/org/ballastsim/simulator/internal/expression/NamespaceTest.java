package org.ballastsim.simulator.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamespaceTest {
    private static final Place PLACE = new Place(new Source("s.yaml", Path.of("")), 7, "cost");

    private static Setting text(String text) {
        return Setting.ofText(PLACE, text);
    }

    private static Map<String, Setting> named(String... namesAndTexts) {
        Map<String, Setting> map = new LinkedHashMap<>();
        for (int n = 0; n < namesAndTexts.length; n += 2) {
            map.put(namesAndTexts[n], text(namesAndTexts[n + 1]));
        }
        return map;
    }

    private static Namespace scope(Map<String, Setting> parameters, Map<String, Setting> fields) {
        var tables = Map.of("depth", new double[] {0, 1, 2, 3, 4, 5});
        var definitions = new Definitions(parameters, fields, tables, Optional.of(text("depth")));
        return new Namespace(new Grid(new int[] {3, 2}), definitions, OptionalInt.of(16));
    }

    private final Namespace scope =
            scope(named("h", "4", "late", "2 * early", "early", "3us"), named("deep", "depth > 2"));

    private double[] values(String expression, int step) {
        return scope.formula(text(expression), Quantity.ANY).values(step, new int[] {0, 1, 2, 3, 4, 5});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 + 2 * 3 | 7
            8 - 3 - 2 | 3
            2 ^ 3 ^ 2 | 512
            -2 ^ 2 | -4
            2 ^ -1 | 0.5
            7 % 3 | 1
            -7 % 3 | 2
            7 % -3 | -2
            7%3 | 1
            50% | 0.5
            (50%) * 4 + 25% * 4 | 3
            1 < 2 and 2 <= 2 and 3 != 2 | 1
            0 and 0 or 1 | 1
            not 1 == 2 | 1
            min(3, 1, 2) + max(4, 5) + abs(-1) | 7
            sqrt(16) + floor(-1.5) + exp(0) + log(1) + sin(0) + cos(pi) | 2
            if(0, 1, 2) | 2
            010 | 10
            1.5e3 + .5 | 1500.5
            40 us | 40e-6
            40µs | 40e-6
            5min + 1h + 1d | 90300
            12GB/s | 12e9
            1 MiB / ms | 1048576000
            8us / h | 2e-6
            2 * h | 8
            2 h | 7200
            late | 6e-6
            ranks | 16
            """)
    void evaluates(String expression, double expected) {
        assertThat(values(expression, 0)).containsOnly(expected);
    }

    @Test
    void knowsEachCellAndTheStep() {
        assertThat(values("i + 10 * j + 100 * k + 1000 * cell", 0)).containsExactly(0, 1001, 2002, 3010, 4011, 5012);
        assertThat(values("wet + deep * step", 5)).containsExactly(0, 1, 1, 6, 6, 6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "if(deep, 3ms, 0)",
                "max(0, 1us * i)",
                "1kB / (1GB/s)",
                "sqrt(1us * 4us)",
                "1us * (early > 0)"
            })
    void takesAsATime(String expression) {
        assertThat(scope.formula(text(expression), Quantity.TIME).values(0, new int[] {4})[0])
                .isBetween(0.0, 3e-3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            40 | is a number with no unit; give a time, such as 40us
            12GB/s | is a bandwidth
            1us * 1us | s^2
            1us + 1 | "+" is given a time and a number with no unit
            1us * (1us > 1B) | ">" is given a time and a size
            if(wet, 1us, 1) | "if" is given a time and a number
            1us * sin(1us) | needs a number with no unit
            1us ^ depth | has no unit
            40 usec | unknown unit "usec"
            1B / (100Gb/s) | looks like bits
            if(not sqrt(-1), 1us, 2us) | must be finite
            1us * dpeth | did you mean depth?
            maxx(1us, 0) | did you mean max?
            abs(1us, 0) | abs takes 1 argument, but has 2
            (1us | a ")" is missing
            1us * | found the end
            1us * (i = 1) | compare with ==
            1us * (0 < i < 2) | join two comparisons with and
            1,5us | decimal point
            1us * (2 - depth) | is -0.000001 s at cell 3 (i = 0, j = 1), but cannot be negative
            1us / (depth + step) | at cell 0 (i = 0, j = 0) in step 0, but must be finite
            """)
    void refusesAsACost(String expression, String message) {
        assertThatThrownBy(() ->
                        scope.formula(text(expression), Quantity.TIME).sums(0, Groups.singles(new int[] {0, 3})))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("s.yaml:7: cost: ")
                .hasMessageContaining(message);
    }

    @Test
    void countsAreWholeAndTheSameEverywhere() {
        assertThat(scope.count(text("0.1 * 30 * h"), 1)).isEqualTo(12);
        assertThatThrownBy(() -> scope.count(text("2.5"), 1)).hasMessageContaining("whole number");
        assertThatThrownBy(() -> scope.count(text("1e10"), 1)).hasMessageContaining("limit of 2,147,483,647");
        assertThatThrownBy(() -> scope.count(text("depth"), 1)).hasMessageContaining("from cell to cell");
        assertThatThrownBy(() -> scope.count(text("step"), 1)).hasMessageContaining("changes with step");
    }

    @Test
    void aMaskedFormulaIsNotCheckedWhereItIsOff() {
        Formula masked =
                scope.formula(text("depth - 3"), Quantity.NUMBER).where(scope.formula(text("deep"), Quantity.NUMBER));
        assertThat(masked.sums(0, Groups.by(new int[] {0, 0, 2, 2, 2, 3}, 4))).containsExactly(0, 0, 1, 2);
    }

    @Test
    void namesACircleOfDefinitions() {
        assertThatThrownBy(scope(named("a", "b", "b", "a"), named())::checkAll).hasMessageContaining("a -> b -> a");
    }

    @Test
    void limitsDepthButNotLength() {
        assertThat(values("(".repeat(200) + "i" + ")".repeat(200), 0)).startsWith(0, 1, 2);
        assertThat(values("i" + " + i".repeat(49_999), 0)).startsWith(0, 50_000);
        for (String opening : List.of("(", "-", "not ", "abs(", "2^")) {
            assertThatThrownBy(() -> values(opening.repeat(100_000) + "1", 0)).hasMessageContaining("limit of 200");
        }
    }

    @Test
    void evaluatesASharedFieldOnce() {
        Map<String, Setting> doubling = named("f0", "i");
        IntStream.range(1, 61).forEach(n -> doubling.put("f" + n, text("f" + (n - 1) + " + f" + (n - 1))));
        assertThat(scope(named(), doubling).formula(text("f60"), Quantity.ANY).values(0, new int[] {1}))
                .containsExactly(0x1p60);
    }

    @Test
    void remembersSlowFunctionsWithoutMixingUpTheirArguments() {
        int[] cells = IntStream.range(0, 20_000).toArray();
        var wide = new Namespace(
                new Grid(new int[] {cells.length}),
                new Definitions(Map.of(), Map.of(), Map.of(), Optional.empty()),
                OptionalInt.empty());
        assertThat(wide.formula(text("cos(i % 9000) + sin(i)"), Quantity.ANY).values(0, cells))
                .isEqualTo(Arrays.stream(cells)
                        .mapToDouble(i -> StrictMath.cos(i % 9000) + StrictMath.sin(i))
                        .toArray());
    }

    @Test
    void partsThatDoNotFollowTheStepKeepTheirValuesOverManySteps() {
        String cost = "if(depth > step % 5, sqrt(depth + i), 1 / (depth + 1)) + deep * step";
        Formula kept = scope.formula(text(cost), Quantity.NUMBER);
        for (int step = 0; step < 12; step++) {
            double[] fresh = values(cost, step);
            assertThat(kept.values(step, new int[] {5, 0, 3})).containsExactly(fresh[5], fresh[0], fresh[3]);
        }
    }
}
