/** Fits a scenario to what was measured. */
@NullMarked
package org.ballastsim.validation.internal.fit;

import org.jspecify.annotations.NullMarked;
