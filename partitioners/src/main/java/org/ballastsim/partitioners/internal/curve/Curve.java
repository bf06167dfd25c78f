package org.ballastsim.partitioners.internal.curve;

import java.util.List;

/** A space-filling curve, defined by how it splits a box. */
interface Curve {
    String name();

    /** What it is good for, to finish the partitioner's description. */
    String character();

    /** The whole of a lattice of three sizes. */
    Box start(int[] size);

    /** The parts of a box that is not a line, in the order of the curve. Some may be empty. */
    List<Box> split(Box box);
}
