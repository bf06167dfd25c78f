/** CICE 6: its decompositions to the block, its namelist, its phases and its timers. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.models.internal.cice;
