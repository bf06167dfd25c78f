package org.ballastsim.scenarios.internal;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.partitioners.internal.placement.Optimiser;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.patterns.internal.Cores;
import org.ballastsim.patterns.internal.Script;
import org.ballastsim.patterns.internal.Stage;
import org.ballastsim.patterns.internal.change.Changes;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Registry;
import org.ballastsim.simulator.internal.machine.Placement;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** Takes one variant from a partition to a setup: its changes, its machine, its placement and its rebalancing. */
final class Staging {
    private final Variant variant;
    private final Scope scope;
    private final Span span;
    private final Script script;
    private final Registry<PhaseType> types;
    private final MachineReader machine;

    Staging(Variant variant, Scope scope, Span span, Script script, Registry<PhaseType> types) {
        this.variant = variant;
        this.scope = scope;
        this.span = span;
        this.script = script;
        this.types = types;
        machine = new MachineReader(variant.settings(), scope);
    }

    Script changed() {
        return Changes.apply(variant.changes(), script, scope, types);
    }

    Staging over(int steps) {
        return new Staging(variant, scope, new Span(steps, span.stepLength()), script, types);
    }

    /** {@code plain} is a stage with the first partition. */
    Setup setup(Stage plain, Optional<Epochs> epochs) {
        int ranks = plain.partition().ranks();
        int size = machine.ranksPerNode();
        Setting named = variant.placement();
        if (!isOptimised(named)) {
            return setup(plain, epochs, placement(named, ranks));
        }
        Setup first = setup(plain, epochs, Placement.inOrder(size));
        // The graph knows nothing of waiting, so the simulation has the last word.
        return Stream.concat(
                        Stream.of(Optimiser.place(first.schedule(), first.machine())),
                        Placements.FIXED.stream().map(name -> Placements.fixed(name, ranks, size)))
                .map(placement -> setup(plain, epochs, placement))
                .map(setup -> Map.entry(setup, setup.time()))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** With no rebalancing, and no search for a placement. */
    Setup quickly(Stage plain) {
        Setting named = variant.placement();
        return setup(
                plain,
                Optional.empty(),
                isOptimised(named)
                        ? Placement.inOrder(machine.ranksPerNode())
                        : placement(named, plain.partition().ranks()));
    }

    static boolean isOptimised(Setting named) {
        return named.isText() && named.text().matches("optimi[sz]ed");
    }

    /** A word that is near the name of a placement is taken for a slip, unless there is such a file. */
    private Placement placement(Setting named, int ranks) {
        if (named.isMap()) {
            named.allowOnly(List.of("file"));
        }
        if (named.isText()
                && (Placements.FIXED.contains(named.text())
                        || (named.text().matches("[a-z_-]*")
                                && !InputFile.namedBy(named).exists()))) {
            return Placements.fixed(
                    named.oneOf(
                            "placement",
                            Stream.concat(Placements.FIXED.stream(), Stream.of(Placements.OPTIMISED))
                                    .toList()),
                    ranks,
                    machine.ranksPerNode());
        }
        InputFile file = InputFile.namedBy(named.isMap() ? named.require("file") : named);
        return Placements.read(file.readText(text -> text.lines().toList()), file::line, ranks, machine.ranksPerNode());
    }

    private Cores cores(Partition partition, Placement placement) {
        return machine.cores(
                scope.count(variant.settings().getOr("threads", "1"), 1),
                partition,
                placement,
                variant.section("parameters"));
    }

    private Setup setup(Stage plain, Optional<Epochs> epochs, Placement placement) {
        Optional<Rebalancing> rebalancing = epochs.map(sequence -> new Rebalancing(
                sequence,
                scope,
                partition -> new Stage(plain.domain(), partition, scope, cores(partition, placement))));
        Rewrite rewrite = Rewrite.none(
                        script, plain.with(scope, cores(plain.partition(), placement)), types, rebalancing)
                .then(variant.changes());
        Schedule schedule = rewrite.schedule(span.steps());
        rebalancing.ifPresent(moves -> machine.requireNetwork(Rebalancing.MIGRATION.path()));
        return new Setup(
                variant.name(),
                plain.domain(),
                plain.partition(),
                schedule,
                machine.read(schedule, placement),
                span,
                machine.seeds(),
                rewrite,
                variant.settings().find("placement").isPresent());
    }

    /** The busiest rank's work, which no run can be shorter than; 0 if that is not known without a run. */
    double leastTime(Domain domain, Partition partition) {
        if (machine.isJittery() || variant.rebalance().isPresent() || isOptimised(variant.placement())) {
            return 0;
        }
        Collection<double[]> loads = new Stage(
                        domain, partition, scope, cores(partition, placement(variant.placement(), partition.ranks())))
                .loads(changed(), span.steps())
                .values();
        // Clocks round, and these sums do not.
        return (1 - 1e-6)
                * IntStream.range(0, partition.ranks())
                        .mapToDouble(rank ->
                                loads.stream().mapToDouble(load -> load[rank]).sum())
                        .max()
                        .orElseThrow();
    }
}
