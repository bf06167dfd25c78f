/** How good a partition is, by the measures that need no machine. */
@NullMarked
package org.ballastsim.scenarios.internal.quality;

import org.jspecify.annotations.NullMarked;
