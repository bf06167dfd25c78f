package org.ballastsim.scenarios;

import java.util.OptionalDouble;
import org.ballastsim.scenarios.internal.Account;
import org.ballastsim.scenarios.internal.RunTime;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Span;
import org.ballastsim.scenarios.internal.Tally;

/** The simulated run of one variant. Each rank's finish time is its compute plus its waiting plus its transfer. */
public final class Prediction implements Outcome {

    private final String name;
    private final int ranks;
    private final Span span;
    private final RankTimes finish;
    private final RankTimes compute;
    private final RankTimes waiting;
    private final RankTimes transfer;
    private final long messages;
    private final double bytes;
    private final OptionalDouble byteHops;
    private final RunTime time;
    private final Account account;

    Prediction(Setup setup, Tally tally) {
        name = setup.name();
        span = setup.span();
        ranks = tally.compute().length;
        finish = new RankTimes(tally.finish());
        compute = new RankTimes(tally.compute());
        waiting = new RankTimes(tally.waiting());
        transfer = new RankTimes(tally.transfer());
        messages = tally.messages();
        bytes = tally.bytes();
        byteHops = tally.byteHops();
        time = tally.time();
        account = setup.rewrite().account().with(setup.extras(tally));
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

    /** The run time: when the last rank finishes. With noise, this and all other times are means over the seeds. */
    public double time() {
        return time.mean();
    }

    /** How many runs were made, each with its own noise. */
    public int seeds() {
        return time.runs();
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

    /** The sum of each message's bytes times its hops, on a machine with a topology. */
    public OptionalDouble byteHops() {
        return byteHops;
    }

    /** The model time that one step covers, if the scenario gives it. */
    public OptionalDouble stepLength() {
        return span.stepLength();
    }

    /** Simulated years, of 365 days, per day of run time. Empty without a step length, or if the run takes no time. */
    public OptionalDouble yearsPerDay() {
        return stepLength().isEmpty() || time() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(steps() * stepLength().getAsDouble() / time() / Span.DAYS_A_YEAR);
    }

    /** Its changes, for Ballast's own reports. This may change at any time. */
    public Account internal() {
        return account;
    }

    RunTime runTime() {
        return time;
    }

    Span span() {
        return span;
    }
}
