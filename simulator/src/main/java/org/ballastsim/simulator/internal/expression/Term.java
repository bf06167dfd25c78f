package org.ballastsim.simulator.internal.expression;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;

/** A node of an expression. Names share their terms, so terms form a graph and are compared by identity. */
abstract sealed class Term {
    final Dimension dimension;
    final boolean perCell;
    final boolean perStep;

    /** Whether the number of ranks went into it. */
    final boolean followsRanks;

    private Term(Dimension dimension, boolean perCell, boolean perStep, boolean followsRanks) {
        this.followsRanks = followsRanks;
        this.dimension = dimension;
        this.perCell = perCell;
        this.perStep = perStep;
    }

    /** A value that is known when the scenario is read. */
    static final class Constant extends Term {
        final double value;

        Constant(double value, Dimension dimension) {
            this(value, dimension, false);
        }

        Constant(double value, Dimension dimension, boolean followsRanks) {
            super(dimension, false, false, followsRanks);
            this.value = value;
        }
    }

    /** The number of the time step. */
    static final class StepNumber extends Term {
        StepNumber() {
            super(Dimension.NUMBER, false, true, false);
        }
    }

    /** A field from a file, or a cell's index. */
    static final class OfCell extends Term {
        final IntToDoubleFunction value;

        OfCell(IntToDoubleFunction value) {
            this(value, Dimension.NUMBER);
        }

        OfCell(IntToDoubleFunction value, Dimension dimension) {
            super(dimension, true, false, false);
            this.value = value;
        }
    }

    /** A field from a file that has a record for each time. */
    static final class OfCellAndStep extends Term {
        final IntFunction<double[]> inStep;

        OfCellAndStep(IntFunction<double[]> inStep) {
            super(Dimension.NUMBER, true, true, false);
            this.inStep = inStep;
        }
    }

    /** An operator and its operands. */
    static final class Operation extends Term {
        final Operator operator;
        final List<Term> operands;

        private Operation(Operator operator, Dimension dimension, List<Term> operands) {
            super(
                    dimension,
                    operands.stream().anyMatch(operand -> operand.perCell),
                    operands.stream().anyMatch(operand -> operand.perStep),
                    operands.stream().anyMatch(operand -> operand.followsRanks));
            this.operator = operator;
            this.operands = operands;
        }
    }

    /** Applies an operator, at once if its operands are constants, or if it ends in "or true". */
    static Term apply(Operator operator, Dimension result, List<Term> operands) {
        if (operator == Operator.OR && operands.get(1) instanceof Constant flag && Math.abs(flag.value) > 0) {
            return new Constant(1, result, flag.followsRanks);
        }
        double[] values = new double[3];
        for (int n = 0; n < operands.size(); n++) {
            if (!(operands.get(n) instanceof Constant constant)) {
                return new Operation(operator, result, operands);
            }
            values[n] = constant.value;
        }
        return new Constant(
                operator.apply(values[0], values[1], values[2]),
                result,
                operands.stream().anyMatch(operand -> operand.followsRanks));
    }
}
