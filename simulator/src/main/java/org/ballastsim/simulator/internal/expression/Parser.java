package org.ballastsim.simulator.internal.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Parses one expression by recursive descent. It is our own because units are part of both the grammar and the
 * checking, and because general expression languages can call code.
 */
final class Parser {
    /** Longer symbols come first, so that {@code <=} is not read as {@code <}. */
    private static final List<Operator> COMPARISONS = List.of(
            Operator.AT_MOST, Operator.AT_LEAST, Operator.EQUAL, Operator.UNEQUAL, Operator.LESS, Operator.GREATER);

    private static final List<Operator> SUMS = List.of(Operator.ADD, Operator.SUBTRACT);
    private static final List<Operator> PRODUCTS = List.of(Operator.MULTIPLY, Operator.DIVIDE, Operator.MODULO);

    /** Gives the term for a name. The depth carries on through it, so a chain of definitions is limited too. */
    @FunctionalInterface
    interface Names {
        Term resolve(String name, Setting usedIn, int depth);
    }

    private final Setting expression;
    private final Names names;
    private final ExpressionScanner cursor;
    private final UnitRules rules;
    private int depth;

    private Parser(Setting expression, Names names, int depth) {
        this.expression = expression;
        this.names = names;
        this.depth = depth;
        cursor = new ExpressionScanner(expression);
        rules = new UnitRules(expression);
    }

    static Term parse(Setting expression, Names names, int depth) {
        var parser = new Parser(expression, names, depth);
        Term term = parser.nested(parser::disjunction);
        if (!parser.cursor.atEnd()) {
            throw parser.cursor.expected("an operator or the end");
        }
        return term;
    }

    private Term nested(Supplier<Term> inner) {
        if (depth++ > Limits.EXPRESSION_DEPTH) {
            throw expression.error("the expression, with the definitions that lead to it, is nested deeper than the"
                    + " limit of " + Limits.EXPRESSION_DEPTH);
        }
        Term term = inner.get();
        depth--;
        return term;
    }

    private Term disjunction() {
        return chain(List.of(Operator.OR), () -> chain(List.of(Operator.AND), this::negation));
    }

    private Term negation() {
        if (cursor.take("not")) {
            return rules.apply(Operator.NOT, nested(this::negation));
        }
        Term left = sum();
        Operator comparison = takeOneOf(COMPARISONS);
        return comparison == null ? left : rules.apply(comparison, left, sum());
    }

    private Term sum() {
        return chain(SUMS, () -> chain(PRODUCTS, this::signed));
    }

    private Term chain(List<Operator> operators, Supplier<Term> operand) {
        Term left = operand.get();
        for (Operator next = takeOneOf(operators); next != null; next = takeOneOf(operators)) {
            left = rules.apply(next, left, operand.get());
        }
        return left;
    }

    private @Nullable Operator takeOneOf(List<Operator> operators) {
        for (Operator operator : operators) {
            if (cursor.take(operator.symbol)) {
                return operator;
            }
        }
        return null;
    }

    private Term signed() {
        if (cursor.take("-")) {
            return rules.apply(Operator.NEGATE, nested(this::signed));
        }
        if (cursor.take("+")) {
            return nested(this::signed);
        }
        Term base = atom();
        return cursor.take("^") ? rules.apply(Operator.POWER, base, nested(this::signed)) : base;
    }

    private Term atom() {
        if (cursor.take("(")) {
            Term inner = nested(this::disjunction);
            close();
            return inner;
        }
        Optional<Term> number = cursor.takeNumber();
        if (number.isPresent()) {
            return number.get();
        }
        String word = cursor.takeWord().orElseThrow(() -> cursor.expected("a number, a name or \"(\""));
        return cursor.take("(") ? call(word) : names.resolve(word, expression, depth);
    }

    private Term call(String name) {
        List<String> known = Operator.FUNCTIONS.stream().map(f -> f.symbol).toList();
        if (!known.contains(name)) {
            throw expression.error(Wording.unknown("function", name, known));
        }
        Operator function = Operator.FUNCTIONS.get(known.indexOf(name));
        List<Term> arguments = new ArrayList<>();
        do {
            arguments.add(nested(this::disjunction));
        } while (cursor.take(","));
        close();
        if (function.arity == 2 && arguments.size() > 2) {
            return arguments.stream()
                    .reduce((a, b) -> rules.apply(function, a, b))
                    .orElseThrow();
        }
        if (arguments.size() != function.arity) {
            throw expression.error(
                    name + " takes " + Wording.count(function.arity, "argument") + ", but has " + arguments.size());
        }
        return rules.apply(function, arguments.toArray(Term[]::new));
    }

    private void close() {
        if (cursor.atEnd()) {
            throw expression.error("in " + Wording.quote(expression.text()) + ", a \")\" is missing (inside { } or"
                    + " [ ], put an expression that has commas in quotes)");
        }
        if (!cursor.take(")")) {
            throw cursor.expected("\")\"");
        }
    }
}
