package org.ballastsim.scenarios.internal.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.patterns.internal.phase.PhaseTypes;
import org.ballastsim.patterns.internal.schedule.ScheduleBuilder;
import org.ballastsim.patterns.internal.script.Script;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;

/** Makes one schedule of a sequence of partitions. Only the part for the current partition exists at any time. */
record RebalancedSchedule(PartitionSequence epochs, Scope scope, Function<Partition, ScheduleBuilder> builders) {
    static final PhaseLabel MIGRATION = new PhaseLabel("rebalance/migration", "migration");
    private static final PhaseLabel WEIGHTS = new PhaseLabel("rebalance/weights", "allreduce");
    private static final PhaseLabel PARTITIONING = new PhaseLabel("rebalance/partitioning", "compute");

    /** {@code unchanged} is the schedule on the first partition alone. */
    Schedule schedule(Script script, Schedule unchanged) {
        if (script.phases().stream().anyMatch(phase -> phase.name().equals("rebalance"))) {
            throw epochs.rebalance().error("rebalancing adds phases under the name rebalance; rename yours");
        }
        Map<String, Double> calls = new HashMap<>(unchanged.calls());
        Stream.of("rebalance", WEIGHTS.path(), PARTITIONING.path(), MIGRATION.path())
                .forEach(path -> calls.put(path, (double) epochs.count()));
        var current = new AtomicReference<>(Map.entry(-1, List.<Part>of()));
        return new Schedule(
                unchanged.ranks(),
                unchanged.steps(),
                List.of(new Part.Varying(step -> {
                    PartitionSequence.Epoch epoch = epochs.at(step);
                    return current.updateAndGet(known -> known.getKey() == epoch.from()
                                    ? known
                                    : Map.entry(epoch.from(), parts(script, epoch)))
                            .getValue();
                })),
                calls);
    }

    /** No rank can start on the new partition before all have given their weights. */
    private List<Part> parts(Script script, PartitionSequence.Epoch epoch) {
        int ranks = epoch.partition().ranks();
        double[] seconds = new double[ranks];
        Arrays.fill(seconds, scope.amount(epochs.rebalance().cost(), Quantity.TIME));
        List<Part> change =
                new ArrayList<>(List.of(PhaseTypes.sum(WEIGHTS, ranks), new Step.Work(PARTITIONING, seconds)));
        change.addAll(migration(epoch).steps(MIGRATION));
        return Stream.concat(
                        Stream.of(new Part.During(Math.max(1, epoch.from()), epoch.from() + 1, change)),
                        builders.apply(epoch.partition()).parts(script, epoch.from(), epoch.to()).stream())
                .toList();
    }

    private Exchange migration(PartitionSequence.Epoch epoch) {
        int[] cells = IntStream.range(0, epoch.partition().cells())
                .filter(cell -> PartitionSequence.moves(epoch, cell))
                .toArray();
        return new Exchange(
                epoch.partition().ranks(),
                Arrays.stream(cells).map(epoch.before()::rankOf).toArray(),
                Arrays.stream(cells).map(epoch.partition()::rankOf).toArray(),
                scope.formula(epochs.rebalance().state().orElseThrow(), Quantity.SIZE)
                        .sums(epoch.from(), Groups.singles(cells)),
                1);
    }
}
