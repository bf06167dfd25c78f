package org.ballastsim.partitioners.internal.curve;

import java.util.List;

/** A space-filling curve, defined by how it splits a box. */
interface Curve {

    /** The whole of a lattice of three sizes. */
    Box start(int[] size);

    /** The parts of a box that is not a line, in the order of the curve. Some may be empty. */
    List<Box> split(Box box);
}
