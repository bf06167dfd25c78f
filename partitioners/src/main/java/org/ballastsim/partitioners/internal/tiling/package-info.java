/** One rectangle a rank, as FMS and NEMO cut their grids. */
@NullMarked
package org.ballastsim.partitioners.internal.tiling;

import org.jspecify.annotations.NullMarked;
