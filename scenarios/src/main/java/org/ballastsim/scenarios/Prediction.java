package org.ballastsim.scenarios;

import java.util.Optional;
import java.util.OptionalDouble;
import org.ballastsim.scenarios.internal.range.Ranges;
import org.ballastsim.scenarios.internal.range.Sensitivity;
import org.ballastsim.scenarios.internal.run.ChangeSummary;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.run.RunLength;
import org.ballastsim.scenarios.internal.simulation.RunTime;
import org.ballastsim.scenarios.internal.simulation.RunTotals;

/** The simulated run of one variant. Each rank's finish time is its compute plus its waiting plus its transfer. */
public final class Prediction implements Outcome {

    private final String name;
    private final int ranks;
    private final RunLength length;
    private final RankTimes finish;
    private final RankTimes compute;
    private final RankTimes waiting;
    private final RankTimes transfer;
    private final long messages;
    private final double bytes;
    private final OptionalDouble byteHops;
    private final RunTime time;
    private final ChangeSummary summary;
    private final Optional<Sensitivity> sensitivity;

    Prediction(PreparedRun prepared, RunTotals totals, Optional<Ranges> ranges) {
        sensitivity = ranges.map(fit -> fit.sensitivity(prepared));
        name = prepared.name();
        length = prepared.length();
        ranks = totals.compute().length;
        finish = new RankTimes(totals.finish());
        compute = new RankTimes(totals.compute());
        waiting = new RankTimes(totals.waiting());
        transfer = new RankTimes(totals.transfer());
        messages = totals.messages();
        bytes = totals.bytes();
        byteHops = totals.byteHops();
        time = totals.time();
        summary = prepared.summary().with(totals.extras(prepared.partitioned()));
    }

    @Override
    public String name() {
        return name;
    }

    public int ranks() {
        return ranks;
    }

    public int steps() {
        return length.steps();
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
        return length.stepLength();
    }

    /** Simulated years, of 365 days, per day of run time. Empty without a step length, or if the run takes no time. */
    public OptionalDouble yearsPerDay() {
        return stepLength().isEmpty() || time() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(steps() * stepLength().getAsDouble() / time() / RunLength.DAYS_A_YEAR);
    }

    /** Its changes, for Ballast's own reports. This may change at any time. */
    public ChangeSummary internal() {
        return summary;
    }

    Optional<Sensitivity> sensitivity() {
        return sensitivity;
    }

    RunTime runTime() {
        return time;
    }

    RunLength length() {
        return length;
    }
}
