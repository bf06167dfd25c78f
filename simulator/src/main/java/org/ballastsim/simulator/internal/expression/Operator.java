package org.ballastsim.simulator.internal.expression;

import java.util.List;

/** The operators and functions. Those of the JDK are the strict ones, which give the same bits on every machine. */
enum Operator {
    ADD("+", 2),
    SUBTRACT("-", 2),
    MULTIPLY("*", 2),
    DIVIDE("/", 2),
    MODULO("%", 2),
    POWER("^", 2),
    NEGATE("-", 1),
    LESS("<", 2),
    AT_MOST("<=", 2),
    GREATER(">", 2),
    AT_LEAST(">=", 2),
    EQUAL("==", 2),
    UNEQUAL("!=", 2),
    AND("and", 2),
    OR("or", 2),
    NOT("not", 1),
    MIN("min", 2),
    MAX("max", 2),
    ABS("abs", 1),
    SQRT("sqrt", 1),
    EXP("exp", 1),
    LOG("log", 1),
    SIN("sin", 1),
    COS("cos", 1),
    FLOOR("floor", 1),
    IF("if", 3);

    static final List<Operator> FUNCTIONS = List.of(MIN, MAX, ABS, SQRT, EXP, LOG, SIN, COS, FLOOR, IF);

    final String symbol;
    final int arity;

    Operator(String symbol, int arity) {
        this.symbol = symbol;
        this.arity = arity;
    }

    /** Operands beyond the arity are ignored. */
    double apply(double a, double b, double c) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case MODULO -> modulo(a, b);
            case POWER -> StrictMath.pow(a, b);
            case NEGATE -> -a;
            case LESS -> a < b ? 1 : 0;
            case AT_MOST -> a <= b ? 1 : 0;
            case GREATER -> a > b ? 1 : 0;
            case AT_LEAST -> a >= b ? 1 : 0;
            case EQUAL -> a == b ? 1 : 0;
            case UNEQUAL -> a != b ? 1 : 0;
            case AND -> a == 0 || b == 0 ? 0 : truth(a) * truth(b);
            case OR -> truth(a) == 1 || truth(b) == 1 ? 1 : a + b;
            case NOT -> 1 - truth(a);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case ABS -> Math.abs(a);
            case SQRT -> Math.sqrt(a);
            case EXP -> StrictMath.exp(a);
            case LOG -> StrictMath.log(a);
            case SIN -> StrictMath.sin(a);
            case COS -> StrictMath.cos(a);
            case FLOOR -> Math.floor(a);
            case IF -> Double.isNaN(a) ? a : a != 0 ? b : c;
        };
    }

    /** NaN is neither true nor false, and is passed on to be refused. */
    private static double truth(double condition) {
        return Math.abs(Math.signum(condition));
    }

    private static double modulo(double a, double b) {
        double remainder = a % b;
        return remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
    }
}
