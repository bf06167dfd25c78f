/** A scenario as typed, immutable values, which are read once and from which the studies derive their variants. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios.internal.spec;
