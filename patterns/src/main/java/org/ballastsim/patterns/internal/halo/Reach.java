package org.ballastsim.patterns.internal.halo;

import java.util.function.IntConsumer;

/** Finds the cells near a patch. */
interface Reach {
    /** Visits every cell of another patch within the halo's width. It may visit a cell twice, and any others too. */
    void around(int patch, IntConsumer visitor);
}
