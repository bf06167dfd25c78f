package org.ballastsim.validation.internal.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the fastest layout on so many ranks, by branch and bound over counts and placements. More ranks never slow a
 * component, and sharing fewer never slows a run, so the most of both that an {@link Arrangement} allows bound its
 * time.
 */
final class LayoutSearch {
    /** Each pass rules out all layouts that are faster than the best by more than its share. */
    private static final double[] TOLERANCES = {0.1, 0.03, 0.01, 0.003, 0.001, 1e-9};

    /** A count that a component may have, the ranks that it then spans, and its seconds. */
    record Choice(int count, long width, double seconds) {}

    /**
     * A layout.
     *
     * @param tolerance no other is faster by more than this share
     */
    record Found(List<Choice> choices, List<Long> starts, double time, double tolerance) {}

    private final DriverClocks clocks;
    private final List<List<Choice>> choices;
    private final BiPredicate<Integer, Integer> mayShare;
    private final int ranks;
    private final List<int[]> pairs = new ArrayList<>();
    private final List<int[]> tied = new ArrayList<>();
    private Found best = new Found(List.of(), List.of(), Double.POSITIVE_INFINITY, 1);
    private double tolerance;
    private long effortLeft;

    /**
     * Each component's choices rise. The effort counts the entries that are replayed, so the result is the same on any
     * machine.
     */
    LayoutSearch(
            DriverClocks clocks,
            List<List<Choice>> choices,
            BiPredicate<Integer, Integer> mayShare,
            int ranks,
            long effort) {
        this.clocks = clocks;
        this.choices = choices;
        this.mayShare = mayShare;
        this.ranks = ranks;
        effortLeft = effort;
        all().forEach(b -> IntStream.range(0, b).forEach(a -> pairs.add(new int[] {a, b})));
    }

    /** Has two components share ranks in any layout. */
    void tie(int a, int b) {
        tied.add(new int[] {a, b});
    }

    private IntStream all() {
        return IntStream.range(0, choices.size());
    }

    /** Empty if nothing fits. */
    Optional<Found> run() {
        var whole = new Arrangement(
                new int[choices.size()],
                choices.stream().mapToInt(own -> own.size() - 1).toArray());
        if (pairs.stream().noneMatch(pair -> mayShare.test(pair[0], pair[1]))) {
            for (int n = 1; n < choices.size(); n++) {
                whole = whole.placing(n - 1, n).orElseThrow();
            }
        }
        for (int[] pair : tied) {
            whole = whole.sharing(pair[0], pair[1]);
        }
        double proved = 1;
        for (int pass = 0;
                pass < TOLERANCES.length && effortLeft > 0 && choices.stream().noneMatch(List::isEmpty);
                pass++) {
            tolerance = TOLERANCES[pass];
            search(whole.copy());
            proved = effortLeft > 0 ? tolerance : proved;
        }
        return Optional.of(new Found(best.choices, best.starts, best.time, proved))
                .filter(found -> !found.choices.isEmpty());
    }

    private Choice choice(int component, int number) {
        return choices.get(component).get(number);
    }

    private long[] widths(int[] numbers) {
        return all().mapToLong(n -> choice(n, numbers[n]).width).toArray();
    }

    private double time(int[] numbers, int[] groups) {
        effortLeft -= clocks.length();
        double[] seconds = new double[numbers.length];
        Arrays.setAll(seconds, n -> choice(n, numbers[n]).seconds);
        return clocks.time(seconds, groups);
    }

    private boolean mayWin(double bound) {
        return bound < best.time * (1 - tolerance);
    }

    private void search(Arrangement some) {
        int[] groups = some.groups();
        if (effortLeft <= 0 || !narrow(some, groups)) {
            return;
        }
        double bound = time(some.high, groups);
        long[] widths = widths(some.high);
        long[] starts = some.starts(widths, true);
        Predicate<int[]> overlaps = pair -> starts[pair[0]] < starts[pair[1]] + widths[pair[1]]
                && starts[pair[1]] < starts[pair[0]] + widths[pair[0]];
        boolean fits = all().allMatch(n -> starts[n] + widths[n] <= ranks);
        if (fits) {
            keep(
                    some.high,
                    starts,
                    Stream.concat(pairs.stream().filter(overlaps), tied.stream())
                            .toList());
        }
        if (!mayWin(bound)) {
            return;
        }
        // The open pair that would lose most by sharing comes first. Others matter only once the counts fit.
        Optional<int[]> pair = pairs.stream()
                .filter(two -> some.isOpen(two[0], two[1]) && (!fits || overlaps.test(two)))
                .map(two -> Map.entry(
                        two,
                        mayShare.test(two[0], two[1])
                                ? time(some.high, some.sharing(two[0], two[1]).groups())
                                : Double.POSITIVE_INFINITY))
                .max(Map.Entry.comparingByValue())
                .filter(worst -> fits || worst.getValue() > bound * (1 + tolerance))
                .map(Map.Entry::getKey);
        if (pair.isPresent()) {
            place(some, pair.get()[0], pair.get()[1]);
        } else if (!fits) {
            split(some, widths, starts);
        }
    }

    /** The first order is tried one way only, since a layout's mirror image takes the same time. */
    private void place(Arrangement some, int a, int b) {
        some.placing(a, b).ifPresent(this::search);
        some.placing(b, a).filter(any -> some.hasOrder()).ifPresent(this::search);
        if (mayShare.test(a, b)) {
            search(some.sharing(a, b));
        }
    }

    /** Halves the counts of the component whose time is most in doubt, among those in a row that is too long. */
    private void split(Arrangement some, long[] widths, long[] starts) {
        long[] after = some.starts(widths, false);
        int chosen = all().filter(n -> some.low[n] < some.high[n] && starts[n] + widths[n] + after[n] > ranks)
                .boxed()
                .max(Comparator.comparingDouble(n -> choice(n, some.low[n]).seconds - choice(n, some.high[n]).seconds))
                .orElseThrow();
        Arrangement more = some.copy();
        some.high[chosen] = (some.low[chosen] + some.high[chosen]) / 2;
        more.low[chosen] = some.high[chosen] + 1;
        search(more);
        search(some);
    }

    /** Drops the counts that leave the others too little room, and those that are too slow. False if none is left. */
    private boolean narrow(Arrangement some, int[] groups) {
        for (boolean again = true; again; ) {
            long[] least = widths(some.low);
            long[] starts = some.starts(least, true);
            long[] after = some.starts(least, false);
            for (int n = 0; n < least.length; n++) {
                while (some.high[n] >= some.low[n] && starts[n] + choice(n, some.high[n]).width + after[n] > ranks) {
                    some.high[n]--;
                }
            }
            if (all().anyMatch(n -> some.high[n] < some.low[n]) || !mayWin(time(some.high, groups))) {
                return false;
            }
            again = false;
            for (int n = 0; n < least.length; n++) {
                again |= starts[n] + after[n] > 0 && raiseLow(some, n, groups);
            }
        }
        return true;
    }

    private boolean raiseLow(Arrangement some, int component, int[] groups) {
        int before = some.low[component];
        int[] trial = some.high.clone();
        int enough = some.high[component];
        for (trial[component] = before;
                some.low[component] < enough;
                trial[component] = (some.low[component] + enough) / 2) {
            if (mayWin(time(trial, groups))) {
                enough = trial[component];
            } else {
                some.low[component] = trial[component] + 1;
            }
        }
        return some.low[component] > before;
    }

    private void keep(int[] numbers, long[] starts, List<int[]> overlapping) {
        var layout = new Arrangement(numbers, numbers);
        for (int[] pair : overlapping) {
            layout = layout.sharing(pair[0], pair[1]);
        }
        double time = time(numbers, layout.groups());
        if (time < best.time && overlapping.stream().allMatch(pair -> mayShare.test(pair[0], pair[1]))) {
            best = new Found(
                    all().mapToObj(n -> choice(n, numbers[n])).toList(),
                    Arrays.stream(starts).boxed().toList(),
                    time,
                    1);
        }
    }
}
