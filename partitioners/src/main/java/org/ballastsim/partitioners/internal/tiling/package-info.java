/** Cuts a grid into rectangles: the tiles of a layout, or blocks. */
@NullMarked
package org.ballastsim.partitioners.internal.tiling;

import org.jspecify.annotations.NullMarked;
