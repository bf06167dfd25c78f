/** Replays variants over real MPI, beside their predictions. */
@NullMarked
package org.ballastsim.validation.internal.replay;

import org.jspecify.annotations.NullMarked;
