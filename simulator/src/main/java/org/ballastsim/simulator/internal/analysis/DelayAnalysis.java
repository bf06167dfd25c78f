package org.ballastsim.simulator.internal.analysis;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Objects;

/**
 * Why a culprit was late for one wait: what it did, and the waiter did not, since the two were last in step. This is
 * the delay analysis of Böhme, Geimer, Wolf and Arnold (ICPP 2010). One instance is used for wait after wait.
 */
final class DelayAnalysis {
    /** Says that the two were last in step before a period that the history left out. */
    static final class SkippedCause extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** The phases in which the culprit spent any time. */
    final IntArrayList phases = new IntArrayList();

    /** The rows of the culprit's own waits, and how much of each lies in the span. */
    final IntArrayList waitRows = new IntArrayList();

    final LongArrayList waitLengths = new LongArrayList();

    private final History history;
    private final long[] lead;
    /** When the two were last in step. */
    private long since;

    private long excess;
    private long waited;

    DelayAnalysis(History history, int phaseCount) {
        this.history = history;
        lead = new long[phaseCount];
    }

    void examine(int index, int waiter) {
        for (int n = 0; n < phases.size(); n++) {
            lead[phases.getInt(n)] = 0;
        }
        phases.clear();
        waitRows.clear();
        waitLengths.clear();
        History.Row row = history.row(index);
        int culprit = row.culprit(waiter);
        since = row.observed.isEmpty()
                ? lastInStep(index, waiter, culprit)
                : Objects.requireNonNull(row.observed.get(waiter)).inStep();
        addCulprit(row.culpritsRow(waiter), culprit);
        subtractWaiter(index, waiter);
        excess = 0;
        for (int n = 0; n < phases.size(); n++) {
            excess += lead[phases.getInt(n)];
        }
    }

    private long lastInStep(int index, int waiter, int culprit) {
        History.Row row = history.row(index);
        int meeting = history.lastJoined(row.entered, culprit, waiter);
        long time = meeting < 0
                ? 0
                : Math.min(row.entry(waiter), history.row(meeting).inStep(waiter, culprit));
        int first = history.unbrokenSince(index);
        if (meeting < first || (first >= 0 && history.row(first).entry(culprit) > time)) {
            throw new SkippedCause();
        }
        return time;
    }

    private void addCulprit(int before, int culprit) {
        waited = 0;
        for (int index = before - 1; index >= 0 && history.row(index).exit(culprit) > since; index--) {
            History.Row row = history.row(index);
            long busy = busy(row, culprit);
            long wait = row.exit(culprit) - Math.max(since, row.entry(culprit)) - busy;
            if (wait > 0) {
                waited += wait;
                waitRows.add(index);
                waitLengths.add(wait);
            }
            if (busy > 0 && lead[row.phase] == 0) {
                phases.add(row.phase);
            }
            lead[row.phase] += busy;
        }
    }

    private void subtractWaiter(int before, int waiter) {
        for (int index = before - 1; index >= 0 && history.row(index).exit(waiter) > since; index--) {
            History.Row row = history.row(index);
            lead[row.phase] = Math.max(0, lead[row.phase] - busy(row, waiter));
        }
    }

    private long busy(History.Row row, int rank) {
        return row.exit(rank) - Math.max(since, row.entry(rank) + row.waited(rank));
    }

    /** The share of the wait that is due to one phase. */
    double shareOfPhase(int phase) {
        return share(lead[phase]);
    }

    /** The share that is due to the n-th of the culprit's own waits. */
    double shareOfWait(int n) {
        return share(waitLengths.getLong(n));
    }

    double directShare() {
        return share(excess);
    }

    double indirectShare() {
        return share(waited);
    }

    /** The culprit's span is longer than the waiter's by at least the wait, so the divisor is never 0. */
    private double share(long part) {
        return (double) part / (double) (excess + waited);
    }

    /** The culprit's longest wait if waiting delayed it most, and otherwise its longest turn of the phase that did. */
    Causes.Reason reason(int index, int waiter) {
        examine(index, waiter);
        if (waited > excess) {
            return new Causes.Reason(
                    waitRows.getInt(
                            waitLengths.indexOf(waitLengths.longStream().max().orElseThrow())),
                    true);
        }
        int culprit = history.row(index).culprit(waiter);
        int phase = Collections.max(phases, Comparator.comparingLong(each -> lead[each]));
        int longest = -1;
        for (int row = history.row(index).culpritsRow(waiter) - 1;
                row >= 0 && history.row(row).exit(culprit) > since;
                row--) {
            if (history.row(row).phase == phase
                    && (longest < 0 || busy(history.row(row), culprit) > busy(history.row(longest), culprit))) {
                longest = row;
            }
        }
        return new Causes.Reason(longest, false);
    }
}
