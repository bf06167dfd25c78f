/** Finds the ghost cells of each patch. */
@NullMarked
package org.ballastsim.patterns.internal.halo;

import org.jspecify.annotations.NullMarked;
