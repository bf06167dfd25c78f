/** Measures a machine's links over real MPI, and fits the timing rules to them. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.validation.internal.probe;
