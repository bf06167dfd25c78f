/** Finds the phases of a real run, and explains its waiting. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.validation.internal.recorded;
