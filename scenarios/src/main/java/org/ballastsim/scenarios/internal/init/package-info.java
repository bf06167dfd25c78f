/** Writes a first scenario from the files that a user has. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios.internal.init;
