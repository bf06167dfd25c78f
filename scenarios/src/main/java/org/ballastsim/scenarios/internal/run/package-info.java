/** Prepares a variant for simulation: loads its domain, partitions it, and builds its schedule. */
@NullMarked
package org.ballastsim.scenarios.internal.run;

import org.jspecify.annotations.NullMarked;
