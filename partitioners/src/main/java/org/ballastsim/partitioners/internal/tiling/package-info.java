/** Cuts a grid into rectangles: the tiles of a layout, or blocks. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.partitioners.internal.tiling;
