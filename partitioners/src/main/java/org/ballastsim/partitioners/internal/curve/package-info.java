/** Partitions along space-filling curves. */
@NullMarked
package org.ballastsim.partitioners.internal.curve;

import org.jspecify.annotations.NullMarked;
