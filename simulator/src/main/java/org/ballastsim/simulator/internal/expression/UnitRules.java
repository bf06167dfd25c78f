package org.ballastsim.simulator.internal.expression;

import java.util.List;
import java.util.Optional;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The unit of each operator's result, and the refusal where its operands' units make no sense together. */
final class UnitRules {
    private final Setting expression;

    UnitRules(Setting expression) {
        this.expression = expression;
    }

    Term apply(Operator operator, Term... operands) {
        return Term.apply(operator, result(operator, operands), List.of(operands));
    }

    private Dimension result(Operator operator, Term[] operands) {
        Dimension first = operands[0].dimension;
        Dimension last = operands[operands.length - 1].dimension;
        return switch (operator) {
            case ADD, SUBTRACT, MODULO, MIN, MAX -> common(operator, first, last);
            case MULTIPLY -> first.times(last);
            case DIVIDE -> first.times(last.inverse());
            case NEGATE, ABS -> first;
            case POWER -> power(first, operands[1]);
            case SQRT -> first.open() ? first : power(first, new Term.Constant(0.5, Dimension.NUMBER));
            case LESS, AT_MOST, GREATER, AT_LEAST, EQUAL, UNEQUAL -> {
                common(operator, first, last);
                yield Dimension.NUMBER;
            }
            case AND, OR, NOT, EXP, LOG, SIN, COS -> {
                requireNumber(operator, first);
                yield requireNumber(operator, last);
            }
            // Whole bytes mean something; whole seconds would turn every cost into 0.
            case FLOOR -> first.fits(Dimension.SIZE) ? first : requireNumber(operator, first);
            case IF -> {
                requireNumber(operator, first);
                yield common(operator, operands[1].dimension, last);
            }
        };
    }

    private Dimension common(Operator operator, Dimension a, Dimension b) {
        if (!a.fits(b)) {
            throw refuse(
                    "\"" + operator.symbol + "\" is given " + a + " and " + b + "; give both the same kind of unit");
        }
        return a.open() ? b : a;
    }

    private Dimension requireNumber(Operator operator, Dimension operand) {
        if (!operand.fits(Dimension.NUMBER)) {
            throw refuse("\"" + operator.symbol + "\" is given " + operand
                    + " where it needs a number with no unit; divide by a unit, or compare with 0");
        }
        return Dimension.NUMBER;
    }

    private Dimension power(Dimension base, Term exponent) {
        requireNumber(Operator.POWER, exponent.dimension);
        if (base.fits(Dimension.NUMBER)) {
            return Dimension.NUMBER;
        }
        Optional<Dimension> result =
                exponent instanceof Term.Constant constant ? base.power(constant.value) : Optional.empty();
        return result.orElseThrow(() ->
                refuse("this power of " + base + " has no unit; raise a plain number, and then multiply by a unit"));
    }

    private BadInputException refuse(String problem) {
        return expression.error("in " + Wording.quote(expression.text()) + ", " + problem);
    }
}
