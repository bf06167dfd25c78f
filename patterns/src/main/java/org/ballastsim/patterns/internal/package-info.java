/** The phase script, the built-in kinds of phase, and their expansion into a schedule. */
@NullMarked
package org.ballastsim.patterns.internal;

import org.jspecify.annotations.NullMarked;
