package org.ballastsim.scenarios.internal.run;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.models.internal.pack.ModelCheck;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.patterns.internal.schedule.RankCores;
import org.ballastsim.patterns.internal.schedule.ScheduleBuilder;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.expression.Namespace;

/**
 * A variant that has been partitioned, which needs no phases and no machine. If it is rebalanced, this is its first
 * partition, and the others come {@code later}.
 */
public record PartitionedVariant(
        VariantSpec variant,
        PartitionRequest request,
        ScheduleBuilder builder,
        RunLength length,
        Optional<PartitionSequence> later,
        List<Component> components) {
    public Domain domain() {
        return builder.domain();
    }

    public Partition partition() {
        return builder.partition();
    }

    public int ranks() {
        return partition().ranks();
    }

    /** The threads of each rank. */
    public int threads() {
        return scope().count(variant.layout().threads(), 1);
    }

    /** In a coupled run, a rank has as many threads as the most of its components. */
    public double meanThreads() {
        return components.isEmpty()
                ? threads()
                : IntStream.range(0, ranks())
                        .map(rank -> components.stream()
                                .filter(component -> component.ranks().contains(rank))
                                .mapToInt(Component::threads)
                                .max()
                                .orElse(1))
                        .average()
                        .orElseThrow();
    }

    public int steps() {
        return length.steps();
    }

    /** Evaluates the variant's expressions, now that the number of ranks is known. */
    public Scope scope() {
        return builder.scope();
    }

    /** Puts a variant that was derived from this one on the same partition, for a run of the same length. */
    public PartitionedVariant with(VariantSpec derived) {
        if (derived.parameters().equals(variant.parameters())) {
            return new PartitionedVariant(derived, request, builder, length, later, components);
        }
        Scope rebound = ((Namespace) scope()).with(derived.parameters().values());
        return new PartitionedVariant(
                derived, request, builder.with(rebound, RankCores.PLAIN), length, later, components);
    }

    /** The same with another builder for its partition, such as one that keeps what it has worked out. */
    public PartitionedVariant with(ScheduleBuilder other) {
        return new PartitionedVariant(variant, request, other, length, later, components);
    }

    /** A component's own scenario, with the values that this variant gives its parameters. */
    Optional<PartitionedVariant> own(Component component) {
        return component
                .own()
                .map(own -> own.with(own.variant().with(component.spec().parameters(variant.parameters()))));
    }

    /**
     * The variant whose machine it runs on. A coupled one that names none takes that of its first component that does.
     */
    PartitionedVariant host() {
        return Stream.concat(Stream.of(this), components.stream().flatMap(component -> own(component).stream()))
                .filter(PartitionedVariant::namesAMachine)
                .findFirst()
                .orElse(this);
    }

    /** False where each rank stands for a cell, as in a recording or a coupled run. */
    public boolean hasOwnCells() {
        Setting grid = variant.workload().domain().grid();
        return !(grid.isText() && grid.text().equals("ranks"));
    }

    /** Itself, for a study of cells. */
    public PartitionedVariant requireOwnCells() {
        if (!hasOwnCells()) {
            throw new BadInputException("this scenario has ranks, but no cells to partition; in a coupled run,"
                    + " name the scenario of a component");
        }
        return this;
    }

    boolean namesAMachine() {
        return variant.written().all().find("machine").isPresent();
    }

    /** Warns a user who is shown this partition that the run goes on to others. */
    public void warnOfLaterPartitions() {
        later.filter(sequence -> sequence.count() > 0)
                .ifPresent(
                        sequence -> request.warn(sequence.rebalance().place() + ": this is only the first of the run's "
                                + (sequence.count() + 1) + " partitions, and suits step 0 alone"));
    }

    /** Holds the partition against the rules of the model that its partitioner follows, if it follows one. */
    public Optional<ModelCheck> check() {
        return ModelPacks.check(variant.layout().partitioner().type(), partition(), request);
    }

    /** Writes the partition in some form, and returns notes on what else the user has to set. */
    public List<String> write(PartitionForm form, PrintWriter out) {
        return form.writer().write(partition(), request, out);
    }
}
