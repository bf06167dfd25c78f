package org.ballastsim.scenarios.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.machine.FabricLoad;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.schedule.Schedule;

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
 * @param placed whether it names a placement
 */
public record Setup(
        String name,
        Domain domain,
        Partition partition,
        Schedule schedule,
        Machine machine,
        Span span,
        int seeds,
        Rewrite rewrite,
        boolean placed) {
    /** The same partition with more changes, on some machine. */
    public Setup with(List<Setting> changes, Machine other) {
        Rewrite further = rewrite.then(changes);
        return new Setup(name, domain, partition, further.schedule(span.steps()), other, span, seeds, further, placed);
    }

    /** The same on a machine with no noise. */
    public Setup quiet() {
        return new Setup(name, domain, partition, schedule, machine.withoutNoise(), span, 1, rewrite, placed);
    }

    /** The same, made ready for trying many changes. */
    public Setup forTrials() {
        return new Setup(name, domain, partition, schedule, machine, span, seeds, rewrite.forTrials(), placed);
    }

    /** The run's seconds, as a mean over the seeds. */
    public double time() {
        return IntStream.range(0, seeds)
                .mapToDouble(n -> Simulation.time(
                        schedule, machine.withSeed(machine.noise().seed() + n)))
                .average()
                .orElseThrow();
    }

    FabricLoad newLoad() {
        return new FabricLoad(machine, placed ? machine.placement().nodesFor(schedule.ranks()) : 0);
    }

    /** The figures that only some variants have, by their keys in JSON. */
    public Map<String, Double> extras(Tally tally) {
        Map<String, Double> extras = new HashMap<>();
        if (placed) {
            extras.putAll(Map.of(
                    "off_node_max_bytes",
                    tally.leaving().getMax(),
                    "off_node_mean_bytes",
                    tally.leaving().getAverage(),
                    "off_node_min_bytes",
                    tally.leaving().getMin()));
        }
        rewrite.rebalancing()
                .map(Rebalancing::epochs)
                .ifPresent(epochs -> extras.putAll(
                        Map.of("rebalances", (double) epochs.count(), "moved_cells", (double) epochs.moved())));
        return extras;
    }
}
