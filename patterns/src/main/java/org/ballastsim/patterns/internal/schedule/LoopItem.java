package org.ballastsim.patterns.internal.schedule;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.ballastsim.patterns.internal.halo.HaloShape;
import org.ballastsim.patterns.internal.script.Phase;

/** A script with its counts worked out and its regions gone: only loops, and the phases in them. */
sealed interface LoopItem {
    /** One run of a phase. A compute phase also works on the ghost cells of some footprints. */
    record Leaf(Phase.Single phase, Set<HaloShape> ghosts) implements LoopItem {}

    /** Runs its items so many times, in one of {@code every} so many time steps. */
    record Loop(int repeat, int every, int at, List<LoopItem> items) implements LoopItem {}

    /** Whether any phase in it passes a test. */
    default boolean has(Predicate<Phase.Single> test) {
        return this instanceof Loop loop
                ? loop.items().stream().anyMatch(item -> item.has(test))
                : test.test(((Leaf) this).phase());
    }
}
