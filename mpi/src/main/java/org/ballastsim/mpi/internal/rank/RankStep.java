package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.List;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** One step of a schedule, as one rank sees it. Times are nanoseconds. */
public sealed interface RankStep extends Serializable {
    String path();

    /** The messages that the step sends and receives, by the lanes of the rank's buffer that hold them. */
    default List<Load> loads() {
        return List.of();
    }

    /** So many bytes for, or from, another rank. */
    record Message(int peer, int bytes) implements Serializable {
        /** The peer of a part that is meant for no one rank. */
        public static final int ANYONE = -1;
    }

    /** Messages that lie end to end in one lane. Exchanges that are open together have different lanes. */
    record Load(int lane, List<Message> sends, List<Message> receives) implements Serializable {}

    /** Dummy work. */
    record Work(String path, long time) implements RankStep {}

    /** The receives are posted, the rank works for {@code packing}, and the sends follow. */
    record Post(String path, Load load, long packing) implements RankStep {
        @Override
        public List<Load> loads() {
            return List.of(load);
        }
    }

    /** All of a post's requests are completed, and the rank works for {@code unpacking}. */
    record Await(String path, Load load, long unpacking) implements RankStep {}

    /**
     * One of the library's collectives. The result of a reduction counts as coming from the last rank that is in it.
     */
    record Call(String path, Load load, CollectiveCall kind, IntArrayList bytes, long packing, long unpacking)
            implements RankStep {
        boolean reduces() {
            return kind == CollectiveCall.ALLREDUCE || kind == CollectiveCall.REDUCE || kind == CollectiveCall.SCAN;
        }

        @Override
        public List<Load> loads() {
            return List.of(load);
        }
    }

    /** A collective that the library does not have. */
    record Rounds(String path, List<RankStep> actions) implements RankStep {
        @Override
        public List<Load> loads() {
            return actions.stream().flatMap(action -> action.loads().stream()).toList();
        }
    }
}
