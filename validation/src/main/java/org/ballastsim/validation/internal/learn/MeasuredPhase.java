package org.ballastsim.validation.internal.learn;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.simulator.schedule.CollectiveCall;

/**
 * What one phase of communication does in a mean time step of one recording, with the work round it. Work is seconds by
 * rank.
 */
final class MeasuredPhase {
    final String name;
    final Optional<CollectiveCall> collective;
    final double turns;

    /** The work that leads up to it, that between its first and its last call, and any more that follows it. */
    final double[] before;

    final double[] within;
    final double[] after;

    /** The part of the work within it that comes after all has been sent, and before anything has arrived. */
    double hidden;

    /** The bytes for each sender and receiver. */
    final Map<List<Integer>, Double> traffic = new LinkedHashMap<>();

    /** Each rank's time in its calls. */
    final double[] inMpi;

    double messages;

    /** For a collective, the mean rank's bytes, and the mean share of the ranks that take part. */
    double bytes;

    double share;

    MeasuredPhase(String name, Optional<CollectiveCall> collective, double turns, int ranks) {
        this.name = name;
        this.collective = collective;
        this.turns = turns;
        before = new double[ranks];
        within = new double[ranks];
        after = new double[ranks];
        inMpi = new double[ranks];
    }

    /** How many messages go from one rank to another in a turn. */
    int parts() {
        return (int) Math.max(1, Math.round(messages / turns / Math.max(1, traffic.size())));
    }
}
