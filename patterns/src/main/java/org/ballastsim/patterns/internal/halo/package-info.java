/** Finds the ghost cells of each patch. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.patterns.internal.halo;
