package org.ballastsim.partitioners;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;

/** All that a partitioner is told. Ballast implements this interface, and may add to it. */
public interface PartitionRequest {
    Domain domain();

    /** The partitioner's keys and their values. */
    Setting options();

    /** Reads options as expressions. */
    Scope scope();

    /** The number of ranks that the scenario states, if it does. */
    OptionalInt statedRanks();

    /** The number of ranks, for a partitioner that needs to be told. */
    default int ranks() {
        return statedRanks()
                .orElseThrow(
                        () -> options().error("this partitioner needs a number of ranks; add one, as in ranks: 256"));
    }

    /**
     * Declares that an option fixes the number of ranks. It is refused if that contradicts the scenario, unless the
     * scenario's number is only a default that this variant's partitioner overrides.
     */
    void fixRanks(int ranks, Setting option);

    /** The time step in which to read fields. It is 0, unless a run is being rebalanced. */
    default int step() {
        return 0;
    }

    /** The seconds that each group of cells costs over the whole run, or in a rebalanced one over its latest steps. */
    double[] cost(Groups cells);

    /**
     * Reads the text file that an option names, as a number for each cell.
     *
     * @param each takes a number and gives what is wrong with it, if anything; the refusal then names its line
     */
    void readNumbers(Setting file, DoubleFunction<Optional<String>> each);

    /** Reads the text file that an option names, as rows of numbers with their places. */
    void readRows(Setting file, BiConsumer<double[], Place> each);

    void warn(String warning);

    /** Warns that the partition leaves wet cells to nobody, as the model that it follows would. Only then may it. */
    void dropWetCells(String warning);

    /** Tells how much of the work is done, from 0 to 1, if it may take a while. */
    void progress(double done);
}
