/** Fits a scenario to what was measured. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.validation.internal.fit;
