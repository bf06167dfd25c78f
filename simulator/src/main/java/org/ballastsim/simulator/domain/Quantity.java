package org.ballastsim.simulator.domain;

/** What an expression has to measure. Values are in seconds and bytes. */
public enum Quantity {
    /** A plain number, with no unit. */
    NUMBER,
    TIME,
    /** Bytes, with or without the unit. */
    SIZE,
    BANDWIDTH,
    /** Anything, as for a weight, where only ratios matter. */
    ANY
}
