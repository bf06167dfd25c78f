package org.ballastsim.simulator.internal.replay;

/**
 * Rows of a timeline that stand for several periods in a row. The period before them is kept too, and is the same.
 *
 * @param from the first row
 * @param to the row after the last
 * @param times how many periods they stand for
 */
public record Period(int from, int to, long times) {
    public int length() {
        return to - from;
    }
}
