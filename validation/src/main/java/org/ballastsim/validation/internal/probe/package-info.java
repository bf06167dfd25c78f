/** Measures a machine's links over real MPI, and fits the timing rules to them. */
@NullMarked
package org.ballastsim.validation.internal.probe;

import org.jspecify.annotations.NullMarked;
