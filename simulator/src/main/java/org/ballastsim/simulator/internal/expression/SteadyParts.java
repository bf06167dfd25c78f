package org.ballastsim.simulator.internal.expression;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.limit.Heap;

/**
 * Starts the evaluations of one expression. When it has been asked for a few time steps, the parts of it that differ
 * from cell to cell, but not from step to step, are worked out once and for all.
 */
final class SteadyParts {
    /** An expression that is needed in fewer steps would not pay for a pass over all the cells. */
    private static final int FEWEST_STEPS = 4;

    /** The share of the free heap that the parts of one expression may take. */
    private static final double HEAP_SHARE = 0.05;

    private final Term root;
    private final int cells;
    private List<Term> terms;
    private Map<Term, double[]> known = Map.of();
    private int lastStep = -1;
    private int steps;

    SteadyParts(Term root, int cells) {
        this.root = root;
        this.cells = cells;
        terms = Evaluation.operandsFirst(root, Set.of());
    }

    synchronized Evaluation evaluation(int step) {
        if (step != lastStep && ++steps == FEWEST_STEPS) {
            known = terms.stream()
                    .filter(term -> term.perStep)
                    .flatMap(term ->
                            term instanceof Term.Operation operation ? operation.operands.stream() : Stream.empty())
                    .filter(part -> part instanceof Term.Operation && part.perCell && !part.perStep)
                    .distinct()
                    .limit((long) (HEAP_SHARE * Heap.free() / Double.BYTES / cells))
                    .collect(Collectors.toMap(part -> part, part -> Evaluation.table(part, cells)));
            terms = Evaluation.operandsFirst(root, known.keySet());
        }
        lastStep = step;
        return new Evaluation(terms, known, step);
    }
}
