package org.ballastsim.formats.internal.profile;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * One timer, with the least, mean and most of its seconds over the ranks; NaN where the file does not say. A file of
 * one process gives only the mean.
 *
 * @param depth how many timers it lies in, where the file tells
 * @param byRank each rank's time, if the file has it
 * @param more what else the file says of it, by its key in JSON
 */
public record Region(
        String name, int depth, double min, double mean, double max, List<Double> byRank, Map<String, Double> more) {
    public static final double MISSING = Double.NaN;

    /** The key for how often a timer ran. */
    public static final String CALLS = "calls";

    public static Region of(String name, int depth, double min, double mean, double max) {
        return new Region(name.strip(), depth, min, mean, max, List.of(), Map.of());
    }

    public static Region ofMean(String name, int depth, double mean) {
        return of(name, depth, MISSING, mean, MISSING);
    }

    public static Region ofRanks(String name, int depth, double[] times) {
        var all = Arrays.stream(times).summaryStatistics();
        return new Region(
                name.strip(),
                depth,
                all.getMin(),
                all.getAverage(),
                all.getMax(),
                Arrays.stream(times).boxed().toList(),
                Map.of());
    }

    public Region with(String key, double value) {
        Map<String, Double> all = new TreeMap<>(more);
        all.put(key, value);
        return new Region(name, depth, min, mean, max, byRank, all);
    }

    /** Without each rank's times, the least and the most of a sum are not known. */
    Region plus(Region other) {
        if (other.typical() == 0 || typical() == 0) {
            return typical() == 0 ? other : this;
        }
        return !byRank.isEmpty() && byRank.size() == other.byRank.size()
                ? ofRanks(
                        name,
                        depth,
                        IntStream.range(0, byRank.size())
                                .mapToDouble(rank -> byRank.get(rank) + other.byRank.get(rank))
                                .toArray())
                : ofMean(name, depth, mean + other.mean);
    }

    /** The mean; failing that the middle of the range, or the most. */
    public double typical() {
        return !Double.isNaN(mean) ? mean : Double.isNaN(min) ? max : (min + max) / 2;
    }

    /** In communication it is the time beyond the quickest rank's, and otherwise the slowest rank's beyond the mean. */
    public double imbalance() {
        return communicates() ? mean - min : max - mean;
    }

    public double imbalancePercent(OptionalInt ranks) {
        double correction = ranks.isPresent() ? ranks.getAsInt() / (ranks.getAsInt() - 1.0) : 1;
        return communicates() ? 100 * imbalance() / mean : 100 * imbalance() / max * correction;
    }

    private boolean communicates() {
        return !Double.isNaN(min) && name.matches("(?i)mpi(_.*)?|bound|dm_update|transmit");
    }
}
