package org.ballastsim.scenarios.internal;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.scenarios.internal.field.RowShape;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.scenarios.internal.text.NumberRows;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Place;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** What a variant tells its partitioner, and the checks on the answer. */
final class Request implements PartitionRequest {
    private final Variant variant;
    private final Domain domain;
    private final Scope scope;
    private final OptionalInt statedRanks;
    private final BiFunction<Groups, DoubleConsumer, double[]> costOfGroups;
    private final Monitor monitor;
    private boolean dropsWetCells;

    Request(
            Variant variant,
            Domain domain,
            Scope scope,
            OptionalInt statedRanks,
            BiFunction<Groups, DoubleConsumer, double[]> costOfGroups,
            Monitor monitor) {
        this.variant = variant;
        this.domain = domain;
        this.scope = scope;
        this.statedRanks = statedRanks;
        this.costOfGroups = costOfGroups;
        this.monitor = monitor;
    }

    Partition run(Partitioner partitioner) {
        progress(0);
        Partition partition = partitioner.partition(this);
        if (partition.cells() != domain.cells()) {
            throw new IllegalStateException(
                    partitioner.name() + " partitioned " + partition.cells() + " cells of " + domain.cells());
        }
        for (int cell = 0; cell < domain.cells() && !dropsWetCells; cell++) {
            if (domain.isWet(cell) && partition.patchOf(cell) == Partition.UNOWNED) {
                throw new IllegalStateException(partitioner.name() + " gave no rank to wet "
                        + domain.topology().describe(cell));
            }
        }
        return partition;
    }

    @Override
    public Domain domain() {
        return domain;
    }

    @Override
    public Scope scope() {
        return scope;
    }

    @Override
    public OptionalInt statedRanks() {
        return statedRanks;
    }

    @Override
    public Setting options() {
        return variant.partitioner();
    }

    @Override
    public void fixRanks(int ranks, Setting option) {
        if (statedRanks.orElse(ranks) == ranks) {
            return;
        }
        String conflict = "this makes " + Wording.count(ranks, "rank") + ", but ranks is " + statedRanks.getAsInt();
        if (!variant.inheritsOnlyRanks()) {
            throw option.error(conflict + "; make them agree, or leave one out");
        }
        warn(option.place() + ": " + conflict + " for the scenario; the variant runs on " + ranks);
    }

    @Override
    public double[] cost(Groups cells) {
        return costOfGroups.apply(
                cells, done -> monitor.progress("weighing the cells of " + Wording.quote(variant.name()), done));
    }

    @Override
    public void readNumbers(Setting file, DoubleFunction<Optional<String>> each) {
        var shape = new RowShape(domain.topology());
        readRows(file, (row, place) -> {
            shape.check(row.length, place);
            for (double number : row) {
                Optional<String> problem = each.apply(number);
                if (problem.isPresent()) {
                    throw place.error(problem.get());
                }
            }
        });
    }

    @Override
    public void readRows(Setting file, BiConsumer<double[], Place> each) {
        NumberRows.read(InputFile.namedBy(file), each);
    }

    @Override
    public void warn(String warning) {
        monitor.warning(warning);
    }

    @Override
    public void dropWetCells(String warning) {
        dropsWetCells = true;
        warn(warning);
    }

    @Override
    public void progress(double done) {
        monitor.progress("partitioning " + Wording.quote(variant.name()), done);
    }
}
