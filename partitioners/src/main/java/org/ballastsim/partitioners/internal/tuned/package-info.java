/** A partitioner that shortens the simulated run. */
@NullMarked
package org.ballastsim.partitioners.internal.tuned;

import org.jspecify.annotations.NullMarked;
