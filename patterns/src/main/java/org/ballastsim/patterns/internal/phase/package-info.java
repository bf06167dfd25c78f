/** The built-in types of phase, and the algorithms of the collectives. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.patterns.internal.phase;
