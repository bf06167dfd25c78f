/** The ranges of predictions that rest on a fit, and what a fitted scenario keeps for them. */
@NullMarked
package org.ballastsim.scenarios.internal.range;

import org.jspecify.annotations.NullMarked;
