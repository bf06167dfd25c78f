/** The built-in types of phase, and the algorithms of the collectives. */
@NullMarked
package org.ballastsim.patterns.internal.phase;

import org.jspecify.annotations.NullMarked;
