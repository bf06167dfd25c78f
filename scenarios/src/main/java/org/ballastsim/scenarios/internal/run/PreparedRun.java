package org.ballastsim.scenarios.internal.run;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.scenarios.internal.spec.PlacementSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** A variant that is ready to be simulated once for each seed, or replayed. The script is that after its changes. */
public record PreparedRun(
        PartitionedVariant partitioned,
        Script script,
        Schedule schedule,
        Machine machine,
        int seeds,
        Simulation.Replay engine) {
    public String name() {
        return partitioned.variant().name();
    }

    public Domain domain() {
        return partitioned.domain();
    }

    public Partition partition() {
        return partitioned.partition();
    }

    public RunLength length() {
        return partitioned.length();
    }

    /** The phases that run a component. There are none unless the run is coupled. */
    public List<ComponentCall> calls() {
        return ComponentCall.allIn(script, partitioned.components(), length(), partitioned.scope());
    }

    public boolean hasNonBlockingCollective() {
        return script.phases().stream()
                .flatMap(Phase::singles)
                .anyMatch(phase -> phase.modifiers().overlapped() && !phase.isExchange());
    }

    /** The same schedule on another machine. Without noise, one run is enough. */
    public PreparedRun on(Machine other) {
        return new PreparedRun(
                partitioned, script, schedule, other, other.noise().equals(machine.noise()) ? seeds : 1, engine);
    }

    /** Its variant with the placement that this run has, so that variants derived from it need not find that again. */
    public VariantSpec withItsPlacement() {
        VariantSpec own = partitioned.variant();
        return own.layout().placement().isEmpty()
                ? own
                : own.with(own.layout().with(new PlacementSpec.Given(machine.placement())));
    }

    /** The run's seconds, as a mean over the seeds. */
    public double time() {
        return IntStream.range(0, seeds)
                .mapToDouble(n ->
                        engine.time(schedule, machine.withSeed(machine.noise().seed() + n)))
                .average()
                .orElseThrow();
    }

    /** Describes what the variant's changes do, in text that holds on to no cells. */
    public ChangeSummary summary() {
        Script before = partitioned.variant().script();
        return new ChangeSummary(
                partitioned.variant().changes().stream()
                        .map(change -> new ChangeSummary.Entry(
                                change.toString(), change.kind().requires()))
                        .toList(),
                before.outlineBeyond(script, partitioned.scope()),
                script.outlineBeyond(before, partitioned.scope()),
                Map.of());
    }
}
