/** Ranks to nodes. */
@NullMarked
package org.ballastsim.partitioners.internal.placement;

import org.jspecify.annotations.NullMarked;
