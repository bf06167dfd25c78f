package org.ballastsim.simulator.internal.expression;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * Evaluates a term for batches of cells at one time step. Each distinct term has a buffer and is computed once a batch,
 * operands first, which takes the cost of interpreting off each cell and needs no recursion.
 */
final class Evaluation {
    private static final int LARGEST_BATCH = 256;
    private static final int MOST_BUFFERED = 1 << 20;

    private final List<Term> terms;
    private final IdentityHashMap<Term, double[]> buffers = new IdentityHashMap<>();
    private final Map<Operator, Memo> memos = new EnumMap<>(Operator.class);
    private final IdentityHashMap<Term, double[]> records = new IdentityHashMap<>();
    private final int batch;
    private final int step;
    private final Map<Term, double[]> known;

    /** {@code terms} is in the order of {@link #operandsFirst}. Some are {@code known} already, for all cells. */
    Evaluation(List<Term> terms, Map<Term, double[]> known, int step) {
        this.known = known;
        this.terms = terms;
        this.step = step;
        batch = terms.get(terms.size() - 1).perCell
                ? Math.max(1, Math.min(LARGEST_BATCH, MOST_BUFFERED / terms.size()))
                : 1;
        for (Term term : terms) {
            double[] buffer = new double[batch];
            buffers.put(term, buffer);
            if (!term.perCell) {
                compute(term, position -> 0, 0, 1);
                Arrays.fill(buffer, buffer[0]);
            }
        }
    }

    /** A term's value at each cell, whether finite or not. It must not depend on the step. */
    static double[] table(Term term, int cells) {
        var evaluation = new Evaluation(operandsFirst(term, Set.of()), Map.of(), 0);
        double[] table = new double[cells];
        for (int from = 0; from < cells; from += evaluation.batch()) {
            int count = Math.min(evaluation.batch(), cells - from);
            System.arraycopy(evaluation.run(cell -> cell, from, count), 0, table, from, count);
        }
        return table;
    }

    /** The distinct terms that a root needs, each after its operands, so the root is last. A known term needs none. */
    static List<Term> operandsFirst(Term root, Set<Term> known) {
        List<Term> order = new ArrayList<>();
        Set<Term> listed = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Term> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            Term term = pending.element();
            int before = pending.size();
            if (term instanceof Term.Operation operation && !known.contains(term)) {
                operation.operands.stream().filter(t -> !listed.contains(t)).forEach(pending::push);
            }
            if (pending.size() == before && listed.add(pending.pop())) {
                order.add(term);
            }
        }
        return order;
    }

    int batch() {
        return batch;
    }

    /** The values for the cells at {@code count} positions from {@code from}, in a buffer that is used again. */
    double[] run(IntUnaryOperator cellAt, int from, int count) {
        for (Term term : terms) {
            if (term.perCell) {
                compute(term, cellAt, from, count);
            }
        }
        return buffer(terms.get(terms.size() - 1));
    }

    private void compute(Term term, IntUnaryOperator cellAt, int from, int count) {
        double[] out = buffer(term);
        double[] table = known.get(term);
        if (table != null) {
            for (int n = 0; n < count; n++) {
                out[n] = table[cellAt.applyAsInt(from + n)];
            }
        } else if (term instanceof Term.Operation operation) {
            List<Term> operands = operation.operands;
            double[] a = buffer(operands.get(0));
            double[] b = buffer(operands.get(operands.size() / 2));
            double[] c = buffer(operands.get(operands.size() - 1));
            apply(operation, a, b, c, out, count);
        } else if (term instanceof Term.OfCell field) {
            for (int n = 0; n < count; n++) {
                out[n] = field.value.applyAsDouble(cellAt.applyAsInt(from + n));
            }
        } else if (term instanceof Term.OfCellAndStep series) {
            double[] record = records.computeIfAbsent(series, key -> series.inStep.apply(step));
            for (int n = 0; n < count; n++) {
                out[n] = record[cellAt.applyAsInt(from + n)];
            }
        } else {
            out[0] = term instanceof Term.Constant constant ? constant.value : step;
        }
    }

    private void apply(Term.Operation operation, double[] a, double[] b, double[] c, double[] out, int count) {
        Operator operator = operation.operator;
        switch (operator) {
            // The commonest get loops of their own, which the compiler turns into vector instructions.
            case ADD -> {
                for (int n = 0; n < count; n++) {
                    out[n] = a[n] + b[n];
                }
            }
            case MULTIPLY -> {
                for (int n = 0; n < count; n++) {
                    out[n] = a[n] * b[n];
                }
            }
            case DIVIDE -> {
                for (int n = 0; n < count; n++) {
                    out[n] = a[n] / b[n];
                }
            }
            case LESS -> {
                for (int n = 0; n < count; n++) {
                    out[n] = a[n] < b[n] ? 1 : 0;
                }
            }
            case GREATER -> {
                for (int n = 0; n < count; n++) {
                    out[n] = a[n] > b[n] ? 1 : 0;
                }
            }
            case UNEQUAL -> {
                for (int n = 0; n < count; n++) {
                    out[n] = a[n] != b[n] ? 1 : 0;
                }
            }
            case SIN, COS, EXP, LOG -> {
                Memo memo = memos.computeIfAbsent(operator, Memo::new);
                for (int n = 0; n < count; n++) {
                    out[n] = memo.apply(a[n]);
                }
            }
            default -> {
                for (int n = 0; n < count; n++) {
                    out[n] = operator.apply(a[n], b[n], c[n]);
                }
            }
        }
    }

    private double[] buffer(Term term) {
        return Objects.requireNonNull(buffers.get(term));
    }

    /** The recent results of a slow function. On a grid its arguments repeat: a row has one latitude. */
    private static final class Memo {
        private static final int SLOTS = 4096;

        private final Operator function;
        private final long[] arguments = new long[SLOTS];
        private final double[] results = new double[SLOTS];

        Memo(Operator function) {
            this.function = function;
            Arrays.fill(results, function.apply(0, 0, 0));
        }

        double apply(double argument) {
            long bits = Double.doubleToRawLongBits(argument);
            int slot = (int) HashCommon.mix(bits) & (SLOTS - 1);
            if (arguments[slot] != bits) {
                arguments[slot] = bits;
                results[slot] = function.apply(argument, 0, 0);
            }
            return results[slot];
        }
    }
}
