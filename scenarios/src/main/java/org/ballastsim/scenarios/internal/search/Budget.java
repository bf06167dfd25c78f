package org.ballastsim.scenarios.internal.search;

import java.util.OptionalInt;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/**
 * Counts a search's budget in cores, since each thread takes one. A rank of the budget, and one of another component,
 * has as many threads as today's.
 *
 * @param threads those of each of today's ranks
 * @param ranksPerNode today's
 */
record Budget(SearchOptions options, int threads, int ranksPerNode) {
    static int threads(VariantSpec variant) {
        return scope(variant).count(variant.layout().threads(), 1);
    }

    /** A number of threads that follows the number of ranks is taken for the budget's smallest run. */
    private static Scope scope(VariantSpec variant) {
        return variant.parameters().scope(OptionalInt.of(1));
    }

    /** Where the machine does not give its cores, its ranks are taken to fill a node. */
    private long coresPerNode(VariantSpec variant) {
        OptionalInt stated = variant.machine().coresPerNode(scope(variant));
        return stated.isPresent() ? stated.getAsInt() : (long) threads * Math.max(ranksPerNode, variant.ranksPerNode());
    }

    private long usedPerNode(VariantSpec variant) {
        return Math.min(coresPerNode(variant), (long) variant.ranksPerNode() * threads(variant));
    }

    /** The ranks that fill a node with the variant's threads, if its machine is for another number of those. */
    OptionalInt refitted(VariantSpec variant) {
        return threads(variant) != threads
                        && variant.machine().statesItsNodes()
                        && variant.machine().coresPerNode(scope(variant)).isEmpty()
                ? OptionalInt.of((int) Math.max(1, coresPerNode(variant) / threads(variant)))
                : OptionalInt.empty();
    }

    private long others() {
        return (long) threads * options.otherRanks();
    }

    /** The most ranks that the model itself may have. */
    int room(VariantSpec variant) {
        long cores = options.nodes().isPresent()
                ? options.nodes().getAsInt() * usedPerNode(variant)
                : (long) threads * options.ranks().orElseThrow();
        return (int) Math.min(Limits.RANKS, (cores - others()) / threads(variant));
    }

    /** The most of the model's ranks that so many nodes hold, within the budget. */
    int ranksOn(int nodes, VariantSpec variant) {
        return (int) Math.min(room(variant), (nodes * usedPerNode(variant) - others()) / threads(variant));
    }

    /** The nodes that are charged for so many of the model's ranks. A node counts whole, even with idle cores. */
    int nodes(int ranks, VariantSpec variant) {
        return (int) (((long) ranks * threads(variant) + others() - 1) / usedPerNode(variant) + 1);
    }

    int idleCores(int ranks, VariantSpec variant) {
        return (int) (nodes(ranks, variant) * usedPerNode(variant) - (long) ranks * threads(variant) - others());
    }

    /** Refuses a run that needs more cores than a node has, or than the budget. */
    void require(int ranks, VariantSpec variant) {
        long crowd = (long) variant.ranksPerNode() * threads(variant);
        if (variant.machine().statesItsNodes() && crowd > coresPerNode(variant)) {
            throw new BadInputException("it puts " + Wording.count(crowd, "thread") + " on a node of "
                    + Wording.count(coresPerNode(variant), "core"));
        } else if (ranks > room(variant)) {
            throw new BadInputException(
                    "it needs " + Wording.count(ranks, "rank") + ", and the budget has " + room(variant)
                            + (threads(variant) == threads ? "" : " of " + Wording.count(threads(variant), "thread")));
        }
    }
}
