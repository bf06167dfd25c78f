/** A partitioner that shortens the simulated run. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.partitioners.internal.tuned;
