package org.ballastsim.simulator.internal.expression;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** A parsed expression, with what its refusals need to name the place and the cell. */
final class Expression implements Formula {
    private final Term root;
    private final int cellCount;
    private final SteadyParts parts;
    private final Setting written;
    private final IntFunction<String> cellName;

    Expression(Term root, Setting written, int cellCount, IntFunction<String> cellName) {
        this.root = root;
        this.written = written;
        this.cellName = cellName;
        this.cellCount = cellCount;
        parts = new SteadyParts(root, cellCount);
    }

    @Override
    public boolean variesWithStep() {
        return root.perStep;
    }

    @Override
    public double[] values(int step, int[] cells) {
        var evaluation = parts.evaluation(step);
        double[] values = new double[cells.length];
        if (!root.perCell) {
            Arrays.fill(values, evaluation.run(position -> 0, 0, 1)[0]);
        }
        for (int from = 0; from < cells.length && root.perCell; from += evaluation.batch()) {
            int count = Math.min(evaluation.batch(), cells.length - from);
            System.arraycopy(evaluation.run(position -> cells[position], from, count), 0, values, from, count);
        }
        for (int n = 0; n < cells.length; n++) {
            if (!Double.isFinite(values[n])) {
                throw refuse(values[n], cells[n], step);
            }
        }
        return values;
    }

    @Override
    public double[] sums(int step, Groups cells) {
        var evaluation = parts.evaluation(step);
        double[] sums = new double[cells.count()];
        if (!root.perCell && cells.total() > 0) {
            double each = evaluation.run(cells::member, 0, 1)[0];
            if (!Double.isFinite(each) || each < 0) {
                throw refuse(each, cells.member(0), step);
            }
            Arrays.setAll(sums, n -> each * cells.size(n));
            return sums;
        }
        int group = 0;
        for (int from = 0; from < cells.total(); from += evaluation.batch()) {
            int count = Math.min(evaluation.batch(), cells.total() - from);
            double[] values = evaluation.run(cells::member, from, count);
            for (int n = 0; n < count; n++) {
                if (!Double.isFinite(values[n]) || values[n] < 0) {
                    throw refuse(values[n], cells.member(from + n), step);
                }
                while (from + n >= cells.end(group)) {
                    group++;
                }
                sums[group] += values[n];
            }
        }
        return sums;
    }

    @Override
    public Formula where(Formula condition) {
        List<Term> operands = List.of(((Expression) condition).root, root, new Term.Constant(0, Dimension.ZERO));
        return new Expression(Term.apply(Operator.IF, root.dimension, operands), written, cellCount, cellName);
    }

    private BadInputException refuse(double value, int cell, int step) {
        return written.error(Wording.quote(written.text()) + " is " + Wording.number(value)
                + (root.dimension.equals(Dimension.TIME) && Double.isFinite(value) ? " s" : "")
                + (root.perCell ? " at " + cellName.apply(cell) : "")
                + (root.perStep ? " in step " + step : "")
                + (Double.isFinite(value)
                        ? ", but cannot be negative; max(0, ...) would cut it off"
                        : ", but must be finite; if(...) can step round a division by 0"));
    }
}
