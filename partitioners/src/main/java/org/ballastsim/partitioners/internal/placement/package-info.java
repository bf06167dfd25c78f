/** Ranks to nodes. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.partitioners.internal.placement;
