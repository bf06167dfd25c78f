package org.ballastsim.simulator.domain;

/** What lies beyond the edge of a grid. */
public enum Boundary {
    /** Nothing. */
    CLOSED,
    /** The opposite edge. */
    CYCLIC,
    /** At the top, the grid mirrored about its top edge; nothing at the bottom. For y only. */
    TRIPOLE,
    /** At the top, the grid mirrored about the centres of its top row; nothing at the bottom. For y only. */
    TRIPOLE_T;

    public boolean isFold() {
        return this == TRIPOLE || this == TRIPOLE_T;
    }
}
