package org.ballastsim.simulator.internal.partition;

/** The rule by which a model makes a partition. It lets the partition be written in that model's terms. */
public interface PartitionRule {
    PartitionRule NONE = new PartitionRule() {};

    /** A scheme whose model sends other ghost cells than just those within reach. */
    interface WithHalo extends PartitionRule {
        /** Lists what one patch receives. A cell may come more than once. */
        void ghosts(int patch, int width, boolean corners, Ghost ghost);
    }

    /** Hears of a ghost cell. */
    @FunctionalInterface
    interface Ghost {
        /** If {@code unmasked}, the whole message that holds the cell is sent, whatever the halo's {@code where}. */
        void accept(int fromPatch, int cell, boolean unmasked);
    }
}
