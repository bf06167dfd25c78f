/** The decompositions of CICE 6, to the block. */
@NullMarked
package org.ballastsim.partitioners.internal.cice;

import org.jspecify.annotations.NullMarked;
