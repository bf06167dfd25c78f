/** Replays variants over real MPI, beside their predictions. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.validation.internal.replay;
