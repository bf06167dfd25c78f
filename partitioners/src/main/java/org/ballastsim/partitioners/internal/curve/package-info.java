/** Partitions along space-filling curves. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.partitioners.internal.curve;
