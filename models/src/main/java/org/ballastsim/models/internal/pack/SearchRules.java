package org.ballastsim.models.internal.pack;

import java.util.List;
import java.util.Optional;
import org.ballastsim.partitioners.internal.tiling.GridShapes;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** What a search has to know of a partitioner. Keys and options are the partitioner's own. */
public interface SearchRules {
    /** The keys to vary if the user names none. */
    List<String> usualKeys();

    /** The values that {@code auto} stands for. Empty for a key that is not one of this model's choices. */
    default List<String> choices(String key, Setting options) {
        return List.of();
    }

    /** Whether a key's choices depend on the values of other keys, so that it has to be varied after them. */
    default boolean dependsOnOthers(String key) {
        return false;
    }

    /** Adjusts options that fit only one layout, such as a mask table. {@code usual} means that no keys were named. */
    default Setting forAnyLayout(Setting options, boolean usual) {
        return options;
    }

    /** The layouts of a flat grid that need more than {@code fewest} ranks, and at most {@code most}. */
    default List<List<Integer>> layouts(int fewest, int most, Domain domain, Setting options, Scope scope) {
        return GridShapes.layouts((Grid) domain.topology(), fewest, most, most, (columns, rows) -> columns * rows);
    }

    /** Whether these options leave no choice in the number of ranks. */
    default boolean fixesRanks(Setting options) {
        return options.find("layout").isPresent() || options.find("file").isPresent();
    }

    /** A reason to doubt that the model will run the winner, given the width in cells of the script's widest halo. */
    default Optional<String> warning(Setting options, int widestHalo) {
        return Optional.empty();
    }
}
