/** What a user wrote, whatever the file format, and the refusals that point back at it. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.input;
