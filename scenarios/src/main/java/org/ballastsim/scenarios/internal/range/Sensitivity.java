package org.ballastsim.scenarios.internal.range;

import it.unimi.dsi.fastutil.doubles.DoubleList;

/**
 * One simulated run, as far as its range needs it.
 *
 * @param seconds its time
 * @param slopes by which share that time grows as each unknown of the fit rises by 1
 * @param workShare the mean rank's work as a share of the time
 * @param partition a number that is the same for the same partition, and seldom for another
 */
public record Sensitivity(double seconds, DoubleList slopes, Traits traits, double workShare, int partition) {
    /** The same run, so many times as long. */
    public Sensitivity times(double factor) {
        return new Sensitivity(factor * seconds, slopes, traits, workShare, partition);
    }
}
