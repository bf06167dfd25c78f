package org.ballastsim.scenarios.internal;

import java.util.List;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.schedule.Schedule;

/**
 * A variant that is ready to be replayed.
 *
 * @param name its name
 * @param domain its cells
 * @param partition their owners
 * @param schedule its run
 * @param machine where that runs
 * @param span how much model time that is
 * @param seeds how many runs to make; more than one only with noise
 * @param rewrite its script, before and after its changes
 */
public record Setup(
        String name,
        Domain domain,
        Partition partition,
        Schedule schedule,
        Machine machine,
        Span span,
        int seeds,
        Rewrite rewrite) {
    /** The same partition with more changes, on some machine. */
    public Setup with(List<Setting> changes, Machine other) {
        Rewrite further = rewrite.then(changes);
        return new Setup(name, domain, partition, further.schedule(span.steps()), other, span, seeds, further);
    }

    /** The same on a machine with no noise. */
    public Setup quiet() {
        return new Setup(name, domain, partition, schedule, machine.withoutNoise(), span, 1, rewrite);
    }

    /** The same, made ready for trying many changes. */
    public Setup forTrials() {
        return new Setup(name, domain, partition, schedule, machine, span, seeds, rewrite.forTrials());
    }
}
