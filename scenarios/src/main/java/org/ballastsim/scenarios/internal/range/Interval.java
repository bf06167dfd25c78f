package org.ballastsim.scenarios.internal.range;

import org.apache.commons.math3.stat.StatUtils;

/** The ends between which a figure lies with a chance of 95%. */
public record Interval(double low, double high) {
    /** How many standard deviations the ends of a normal distribution's interval are from its middle. */
    public static final double DEVIATIONS = 1.96;

    /** The middle 95% of some draws, widened to hold the figure that was predicted. */
    public static Interval of(double[] draws, double predicted) {
        return new Interval(
                Math.min(predicted, StatUtils.percentile(draws, 2.5)),
                Math.max(predicted, StatUtils.percentile(draws, 97.5)));
    }

    /** The interval of a figure whose logarithm has this standard deviation. */
    public static Interval around(double figure, double spread) {
        return new Interval(figure / Math.exp(DEVIATIONS * spread), figure * Math.exp(DEVIATIONS * spread));
    }

    public Interval times(double factor) {
        return new Interval(factor * low, factor * high);
    }

    public boolean holds(double figure) {
        return low <= figure && figure <= high;
    }
}
