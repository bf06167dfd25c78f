package org.ballastsim.scenarios.internal.simulation;

/** A run time in seconds: its mean, its least and its most over the seeds. */
public record RunTime(double mean, double low, double high, int runs) {
    /** Whether noise could turn the order of the two round. It takes more than one run to tell. */
    public boolean ties(RunTime other) {
        return Math.max(runs, other.runs) > 1 && low <= other.high && other.low <= high;
    }

    public RunTime times(double factor) {
        return new RunTime(factor * mean, factor * low, factor * high, runs);
    }
}
