package org.ballastsim.simulator.domain;

/** A number for each cell, which may change with the time step. */
public interface Formula {
    boolean variesWithStep();

    /** The value at each of these cells. Refuses one that is not finite, naming the cell. */
    double[] values(int step, int[] cells);

    /** The sum over each group of cells. Refuses a value that is negative or not finite, naming the cell. */
    double[] sums(int step, Groups cells);

    /** The value of a formula that is the same for all cells. Refuses one that is negative or not finite. */
    default double amount(int step) {
        return sums(step, Groups.singles(new int[1]))[0];
    }

    /** This formula where the condition is not 0, and 0 elsewhere. The condition must come from the same scope. */
    Formula where(Formula condition);
}
