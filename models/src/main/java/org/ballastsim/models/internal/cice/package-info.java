/** CICE 6: its decompositions to the block, its namelist, its phases and its timers. */
@NullMarked
package org.ballastsim.models.internal.cice;

import org.jspecify.annotations.NullMarked;
