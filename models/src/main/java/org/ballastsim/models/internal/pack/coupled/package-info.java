/** What is known of a coupled run, whatever its driver. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.models.internal.pack.coupled;
