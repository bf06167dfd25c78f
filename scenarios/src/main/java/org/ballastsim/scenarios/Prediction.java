package org.ballastsim.scenarios;

import java.util.OptionalDouble;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Span;
import org.ballastsim.simulator.internal.analysis.TimeSplit;

/** The simulated run of one variant. Each rank's finish time is its compute plus its waiting plus its transfer. */
public final class Prediction implements Outcome {
    private static final double DAYS_A_YEAR = 365;

    private final String name;
    private final int ranks;
    private final Span span;
    private final RankTimes finish;
    private final RankTimes compute;
    private final RankTimes waiting;
    private final RankTimes transfer;
    private final long messages;
    private final double bytes;

    Prediction(Setup setup, TimeSplit split) {
        name = setup.name();
        span = setup.span();
        ranks = split.finish().length;
        finish = new RankTimes(split.finish());
        compute = new RankTimes(split.compute());
        waiting = new RankTimes(split.waiting());
        transfer = new RankTimes(split.transfer());
        messages = split.messages();
        bytes = split.bytes();
    }

    @Override
    public String name() {
        return name;
    }

    public int ranks() {
        return ranks;
    }

    public int steps() {
        return span.steps();
    }

    /** The run time: when the last rank finishes. */
    public double time() {
        return finish.max();
    }

    public RankTimes finish() {
        return finish;
    }

    public RankTimes compute() {
        return compute;
    }

    /** Time in communication before the ranks whose data is needed had entered it. */
    public RankTimes waiting() {
        return waiting;
    }

    /** All other time in communication. */
    public RankTimes transfer() {
        return transfer;
    }

    /** The messages of the whole run. */
    public long messages() {
        return messages;
    }

    /** The bytes in those messages. */
    public double bytes() {
        return bytes;
    }

    /** The model time that one step covers, if the scenario gives it. */
    public OptionalDouble stepLength() {
        return span.stepLength();
    }

    /** Simulated years, of 365 days, per day of run time. Empty without a step length, or if the run takes no time. */
    public OptionalDouble yearsPerDay() {
        return stepLength().isEmpty() || time() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(steps() * stepLength().getAsDouble() / time() / DAYS_A_YEAR);
    }

    Span span() {
        return span;
    }
}
