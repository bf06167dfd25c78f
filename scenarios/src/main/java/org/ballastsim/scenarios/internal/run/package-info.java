/** Prepares a variant for simulation: loads its domain, partitions it, and builds its schedule. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios.internal.run;
