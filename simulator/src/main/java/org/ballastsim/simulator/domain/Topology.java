package org.ballastsim.simulator.domain;

/** How cells, numbered from 0, are joined. */
public sealed interface Topology permits Grid, Mesh {
    int cells();

    /** Visits each link once, in either direction. */
    void forEachLink(LinkVisitor visitor);

    /** Names a cell for a message. */
    String describe(int cell);

    /** Receives the links of a topology. */
    @FunctionalInterface
    interface LinkVisitor {
        void link(int cell, int other, double weight);
    }
}
