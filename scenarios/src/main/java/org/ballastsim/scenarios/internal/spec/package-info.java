/** A scenario as typed, immutable values, which are read once and from which the studies derive their variants. */
@NullMarked
package org.ballastsim.scenarios.internal.spec;

import org.jspecify.annotations.NullMarked;
