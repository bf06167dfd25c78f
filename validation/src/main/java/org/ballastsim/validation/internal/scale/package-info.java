/** How times and counts grow with the number of ranks. */
@NullMarked
package org.ballastsim.validation.internal.scale;

import org.jspecify.annotations.NullMarked;
