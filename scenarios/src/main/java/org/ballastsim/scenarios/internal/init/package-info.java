/** Writes a first scenario from the files that a user has. */
@NullMarked
package org.ballastsim.scenarios.internal.init;

import org.jspecify.annotations.NullMarked;
