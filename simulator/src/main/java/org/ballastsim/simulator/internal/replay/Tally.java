package org.ballastsim.simulator.internal.replay;

/** A timeline that only adds up what it is shown, so that one step can stand for many. */
public abstract class Tally implements Timeline {
    private long weight = 1;

    /** How many steps the one at hand stands for. */
    protected final long weight() {
        return weight;
    }

    @Override
    public final boolean takesWeights(Repeats repeats) {
        return true;
    }

    @Override
    public final void weigh(long timeSteps, long turns) {
        weight = Math.multiplyExact(timeSteps, turns);
    }
}
