package org.ballastsim.simulator.internal.analysis;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.replay.Period;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Step;
import org.jspecify.annotations.Nullable;

/**
 * The timeline, kept for going back through it. If it does not fit, this is as many whole time steps as do. Periods
 * that the replay skips are left out, and the times after them are earlier by as much.
 */
public final class History {
    private static final int NONE = -1;

    /** The memory that a row takes, however few the ranks are. */
    private static final int BYTES_A_ROW = 320;

    /** The memory that a wait takes: its length, its culprit, and what {@link Causes} notes about it. */
    private static final int BYTES_A_WAIT = 28;

    private static final int BYTES_A_MESSAGE = 24;

    /** Up to this many bytes every step is kept, which is about as much as a page can draw one by one. */
    private static final double SHORT = 32 << 20;

    /** One step of the run. Each rank goes into it when it leaves the one before. */
    public static final class Row {
        final int phase;
        final int timeStep;
        final long[] entry;
        final long[] exit;
        final boolean isWork;

        /** Each rank's wait. This and the next two arrays are null in a step in which nobody can wait. */
        long @Nullable [] waits;

        int[] culprits = IntArrays.EMPTY_ARRAY;
        float[] directShares = new float[0];

        /** The row in which the ranks entered the exchange or collective that this one ends. */
        int entered;

        /** The last row before this one that is a post, a collective or a meeting. */
        int previousMeeting;

        @Nullable
        Step meeting;

        /** The waits of a real program's call, which say for themselves where they began. */
        Map<Integer, Step.Observed.Wait> observed = Map.of();

        private Row(int phase, int timeStep, long[] entry, long[] exit, boolean isWork) {
            this.phase = phase;
            this.timeStep = timeStep;
            this.entry = entry;
            this.exit = exit;
            this.isWork = isWork;
        }

        /** The row in which the culprit of a rank's wait came to what it waited for. */
        int culpritsRow(int rank) {
            Step.Observed.Wait wait = observed.isEmpty() ? null : observed.get(rank);
            return wait == null ? entered : wait.stepsBefore();
        }

        /** When two ranks that it joins were in step. Those of a meeting are so as they leave it. */
        long inStep(int a, int b) {
            long[] times = meeting instanceof Step.Meeting ? exit : entry;
            return Math.max(times[a], times[b]);
        }

        /** The index of its {@link PhaseTimer}. */
        public int phase() {
            return phase;
        }

        public int timeStep() {
            return timeStep;
        }

        public boolean isWork() {
            return isWork;
        }

        public long entry(int rank) {
            return entry[rank];
        }

        public long exit(int rank) {
            return exit[rank];
        }

        /** The picoseconds for which a rank waited, which lie at the start of the step. */
        public long waited(int rank) {
            return waits == null ? 0 : waits[rank];
        }

        /** The rank that a rank waited for, if it did wait. */
        public int culprit(int rank) {
            return culprits[rank];
        }

        /** How much of a wait is direct, from 0 to 1. */
        public double directShare(int rank) {
            return directShares[rank];
        }
    }

    private final List<Row> rows = new ArrayList<>();
    /** By the exchange, or by the label of a non-blocking collective. */
    private final Map<Object, Integer> postedIn = new HashMap<>();

    private final Set<Exchange> counted = new HashSet<>();
    private final long[] start;
    private final List<Period> periods = new ArrayList<>();
    private final double room;
    private double used;
    private int periodStart;
    private long periodTimes = 1;

    /** The picoseconds that have been left out. */
    private long skipped;

    private int lastMeeting = NONE;
    private boolean complete = true;
    private int wholeSteps;

    History(int ranks, int steps, double bytesOfRoom) {
        start = new long[ranks];
        wholeSteps = steps;
        room = bytesOfRoom;
    }

    void record(Step step, int phase, int timeStep, long[] exit, Waits waits) {
        if (!complete) {
            return;
        }
        used += size(step);
        if (used > room) {
            complete = false;
            wholeSteps = timeStep;
            // Part of the first time step is better than nothing, but part of a later one would skew the shares.
            rows.removeIf(row -> timeStep > 0 && row.timeStep == timeStep);
            return;
        }
        var row = new Row(
                phase,
                timeStep,
                end(),
                Arrays.stream(exit).map(time -> time - skipped).toArray(),
                step instanceof Step.Work);
        row.previousMeeting = lastMeeting;
        row.entered = rows.size();
        if (step instanceof Step.Post post) {
            postedIn.put(post.exchange(), rows.size());
        } else if (step instanceof Step.Await await) {
            row.entered = Objects.requireNonNull(postedIn.remove(await.exchange()));
        } else if (step instanceof Step.Start) {
            postedIn.put(step.label(), rows.size());
        } else if (step instanceof Step.Finish) {
            row.entered = Objects.requireNonNull(postedIn.remove(step.label()));
        } else if (step instanceof Step.Observed call) {
            row.observed = call.waits();
        }
        if (step instanceof Step.Post
                || step instanceof Step.Collective
                || step instanceof Step.Meeting
                || step instanceof Step.Start) {
            row.meeting = step;
            lastMeeting = rows.size();
        }
        if (step.mayWait()) {
            long[] lengths = waits.lengths().clone();
            row.waits = lengths;
            row.culprits = new int[exit.length];
            Arrays.setAll(row.culprits, rank -> lengths[rank] > 0 ? waits.culprit(rank) : NONE);
        }
        rows.add(row);
    }

    /** The rows from now on stand for so many periods. */
    void weigh(long times) {
        if (complete && periodTimes > 1 && rows.size() > periodStart) {
            periods.add(new Period(periodStart, rows.size(), periodTimes));
            skipped += (periodTimes - 1) * (end()[0] - rows.get(periodStart).entry[0]);
        }
        periodStart = rows.size();
        periodTimes = times;
    }

    boolean isLong() {
        return used > Math.min(SHORT, room / 8);
    }

    /** The rows that stand for several periods, in order. */
    List<Period> periods() {
        return periods;
    }

    /** Whether any period was left out. */
    public boolean repeats() {
        return !periods.isEmpty();
    }

    /** The rows before the first period that was left out, which have the times of the run. */
    public List<Row> opening() {
        return repeats() ? rows().subList(0, periods.get(0).to()) : rows();
    }

    /** The first row of the stretch that leads up to a row with no period left out. */
    int unbrokenSince(int index) {
        int since = NONE;
        for (Period period : periods) {
            if (index >= period.from()) {
                since = index < period.to() ? period.from() - period.length() : period.from();
            }
        }
        return since;
    }

    private double size(Step step) {
        double size = BYTES_A_ROW + (double) start.length * (Long.BYTES + (step.mayWait() ? BYTES_A_WAIT : 0));
        if (step instanceof Step.Post post && counted.add(post.exchange())) {
            size += (double) BYTES_A_MESSAGE * (post.exchange().totalMessages() + start.length);
        }
        return size;
    }

    List<Row> rows() {
        return Collections.unmodifiableList(rows);
    }

    Row row(int index) {
        return rows.get(index);
    }

    public int ranks() {
        return start.length;
    }

    /** Each rank's time at the end of what is kept. */
    long[] end() {
        return rows.isEmpty() ? start : rows.get(rows.size() - 1).exit;
    }

    /** When the last rank leaves the {@link #opening}, in picoseconds. */
    public long length() {
        long[] exit = rows.isEmpty() ? start : rows.get(opening().size() - 1).exit;
        return exit[RankArrays.largest(exit)];
    }

    /** Whether it holds the whole run. */
    public boolean isComplete() {
        return complete;
    }

    /** How many time steps it holds in full, from the first. */
    public int wholeSteps() {
        return wholeSteps;
    }

    /**
     * The last exchange or collective before a row that joined two ranks; else -1. A rank can be held up by one that it
     * has no message with, through a rank between them. Two such ranks may never meet, so then one between them joins
     * them too.
     */
    int lastJoined(int before, int a, int b) {
        boolean indirect = rows.get(before).meeting instanceof Step.Post waitedIn
                && !waitedIn.exchange().joins(a, b);
        for (int index = rows.get(before).previousMeeting; index != NONE; index = rows.get(index).previousMeeting) {
            Row row = rows.get(index);
            boolean joined = row.meeting instanceof Step.Post post
                    ? post.exchange().joins(a, b) || (indirect && shareANeighbour(post.exchange(), a, b))
                    : Dependence.of(Objects.requireNonNull(row.meeting)).joins(a, b);
            if (joined) {
                return index;
            }
        }
        return NONE;
    }

    private static boolean shareANeighbour(Exchange exchange, int a, int b) {
        Groups sources = exchange.sources();
        return IntStream.range(sources.start(b), sources.end(b))
                .anyMatch(position -> exchange.joins(a, sources.member(position)));
    }
}
