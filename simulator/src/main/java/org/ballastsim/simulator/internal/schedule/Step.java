package org.ballastsim.simulator.internal.schedule;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One thing that each rank of its label does in its turn. */
public sealed interface Step extends Part {
    PhaseLabel label();

    /** The messages that it sends, round by round. */
    default List<Traffic> sent() {
        if (this instanceof Post post) {
            return List.of(post.exchange());
        }
        return this instanceof Collective collective
                ? collective.rounds()
                : this instanceof Start start
                        ? start.collective.rounds()
                        : this instanceof Observed call ? call.traffic() : List.of();
    }

    /** The messages by which a real program does it. */
    default List<Traffic> sentInAProgram(int ranks) {
        // A real program is given no collective that runs in the background, so all of it is done at its finish.
        return this instanceof Meeting meeting
                ? meeting.barrier(ranks)
                : this instanceof Finish finish
                        ? finish.collective.rounds()
                        : this instanceof Start ? List.of() : sent();
    }

    /** Whether a rank can be held up in it by another. */
    default boolean mayWait() {
        return !(this instanceof Work || this instanceof Post || this instanceof Start);
    }

    /** Each rank computes for a time of its own. */
    final class Work implements Step {
        private final PhaseLabel label;
        private final long[] picoseconds;

        /** Rounds each rank's seconds to the nearest picosecond. */
        public Work(PhaseLabel label, double[] seconds) {
            this.label = label;
            picoseconds = new long[seconds.length];
            Arrays.setAll(picoseconds, rank -> Picoseconds.of(seconds[rank]));
        }

        Work(PhaseLabel label, long[] picoseconds) {
            this.label = label;
            this.picoseconds = picoseconds;
        }

        @Override
        public PhaseLabel label() {
            return label;
        }

        public long picoseconds(int rank) {
            return picoseconds[rank];
        }
    }

    /** Each rank packs and sends its messages. Several exchanges may be open at once, but each only once. */
    record Post(PhaseLabel label, Exchange exchange) implements Step {}

    /** Each rank receives and unpacks its messages of an open exchange. */
    record Await(PhaseLabel label, Exchange exchange) implements Step {}

    /**
     * A collective operation, kept whole.
     *
     * @param rounds its algorithm; each round is a post and an await
     * @param dependence whose data each rank needs
     * @param operation what a real replay calls in its place; without one, it sends the rounds
     */
    record Collective(PhaseLabel label, List<Traffic> rounds, Dependence dependence, Optional<Operation> operation)
            implements Step {
        public Collective(PhaseLabel label, List<Traffic> rounds, Dependence dependence) {
            this(label, rounds, dependence, Optional.empty());
        }

        public Collective {
            rounds = List.copyOf(rounds);
        }
    }

    /** Each rank waits for the last of them, at no other cost. */
    record Meeting(PhaseLabel label) implements Step {

        private List<Traffic> barrier(int ranks) {
            int count = label.ranks().count(ranks);
            return IntStream.iterate(1, distance -> distance < count, distance -> 2 * distance)
                    .<Traffic>mapToObj(distance -> PairwiseRound.shift(count, distance, rank -> 0, false)
                            .among(label.ranks(), ranks))
                    .toList();
        }
    }

    /** Each rank starts a non-blocking collective. It runs in the background from when the last has done so. */
    record Start(PhaseLabel label, Collective collective) implements Step {}

    /** Each rank waits for the non-blocking collective of the same label. */
    record Finish(PhaseLabel label, Collective collective) implements Step {}

    /**
     * An MPI call that some ranks of a real program made. No engine runs it: its waits were measured.
     *
     * @param callers how many ranks made it
     * @param waits by the ranks that waited
     */
    record Observed(PhaseLabel label, int callers, List<Traffic> traffic, Map<Integer, Wait> waits) implements Step {
        /**
         * A wait, with times in picoseconds.
         *
         * @param until when the culprit came
         * @param stepsBefore how many steps of the timeline the culprit had been through by then
         * @param inStep when the two ranks were last in step
         */
        public record Wait(int culprit, long until, int stepsBefore, long inStep) {}
    }
}
