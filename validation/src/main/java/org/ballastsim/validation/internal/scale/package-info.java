/** How times and counts grow with the number of ranks. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.validation.internal.scale;
