/** Learns a scenario from recordings of the user's own program. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.validation.internal.learn;
