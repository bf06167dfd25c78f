package org.ballastsim.formats.internal.field;

import java.util.BitSet;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;

/**
 * Which cells of a mask's file are water.
 *
 * @param tests comparisons such as {@code > 0}, of which a wet cell's value meets one
 * @param ofPresence whether they are made on 1 where the file has a value and 0 where it has none
 * @param reason why, as words to follow "because"
 */
public record Water(List<String> tests, boolean ofPresence, String reason) {
    private static final Pattern TEST = Pattern.compile("(<=|>=|==|!=|<|>|=|) *(\\S+)");

    public static Water where(String test, String reason) {
        return new Water(List.of(test), false, reason);
    }

    static Water wherePresent(String reason) {
        return new Water(List.of("> 0"), true, reason);
    }

    static Water whereMissing(String reason) {
        return new Water(List.of("== 0"), true, reason);
    }

    /** Reads what the user has typed after {@code --water}. */
    public static Water parse(String typed) {
        String reason = "--water says so";
        Matcher test = TEST.matcher(typed.strip());
        if (typed.equals("present") || typed.equals("missing")) {
            return typed.equals("present") ? wherePresent(reason) : whereMissing(reason);
        } else if (!test.matches()
                || !Double.isFinite(Numbers.parse(test.group(2)).orElse(Double.NaN))) {
            throw new BadInputException(
                    "--water: expected a test such as '> 0' or '== 2', or present or missing, but found "
                            + Wording.quote(typed));
        }
        String operator = test.group(1).length() == 2 || test.group(1).matches("[<>]") ? test.group(1) : "==";
        return where(operator + " " + Wording.exact(Numbers.parse(test.group(2)).orElseThrow()), reason);
    }

    /** The tests as an expression of a field. */
    public String expression(String field) {
        return tests.stream().map(test -> field + " " + test).collect(Collectors.joining(" or "));
    }

    /** Whether a cell with no value, which reads as 0, would pass for water. */
    public boolean admitsGaps(FieldValues table) {
        return !ofPresence && !table.gaps().isEmpty() && predicate().test(0);
    }

    public long count(FieldValues table) {
        return cells(table).cardinality();
    }

    /** The cells that are water. */
    public BitSet cells(FieldValues table) {
        DoublePredicate isWet = predicate();
        double[] values = (ofPresence ? table.presence() : table).values();
        var wet = new BitSet(values.length);
        IntStream.range(0, values.length)
                .filter(cell ->
                        isWet.test(values[cell]) && (ofPresence || !table.gaps().get(cell)))
                .forEach(wet::set);
        return wet;
    }

    private DoublePredicate predicate() {
        return tests.stream().map(Water::predicate).reduce(DoublePredicate::or).orElseThrow();
    }

    private static DoublePredicate predicate(String test) {
        double bound = Double.parseDouble(test.substring(test.indexOf(' ')));
        return switch (test.substring(0, test.indexOf(' '))) {
            case "<" -> value -> value < bound;
            case "<=" -> value -> value <= bound;
            case ">" -> value -> value > bound;
            case ">=" -> value -> value >= bound;
            case "!=" -> value -> value != bound;
            default -> value -> value == bound;
        };
    }

    /** Such as "Water is where depth > 0, because ...". */
    public String sentence(String variable) {
        String where = !ofPresence
                ? expression(variable)
                : variable + (predicate().test(1) ? " has a value" : " has no value");
        return Wording.printable("Water is where " + where + ", because " + reason + ".");
    }
}
