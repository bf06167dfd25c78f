package org.ballastsim.patterns;

import java.util.List;
import java.util.function.IntFunction;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.schedule.Activity;

/**
 * All that a phase type is told, and the activities that it can ask for. Ballast implements this, and may add to it.
 */
public interface PhaseRequest {
    /** The phase's keys and their values. */
    Setting options();

    /** Reads options as expressions. */
    Scope scope();

    Domain domain();

    Partition partition();

    /** Work of so many seconds for each patch, and once more for each rank, with the variant's threads and scale. */
    Activity work(double[] byPatch, double perRank);

    /** Each rank is busy for its own number of seconds, whatever its threads and the machine's scale. */
    Activity busy(double[] byRank);

    /**
     * An exchange in which rank {@code from[n]} has {@code bytes[n]} for rank {@code to[n]}. All that one rank has for
     * another is one message.
     */
    Activity exchange(int[] from, int[] to, double[] bytes);

    /** Activities that depend on the number of the time step, and on nothing else. */
    Activity eachStep(IntFunction<List<Activity>> inStep);
}
