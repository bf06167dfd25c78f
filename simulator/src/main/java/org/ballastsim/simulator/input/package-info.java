/** What a user wrote, whatever the file format, and the refusals that point back at it. */
@NullMarked
package org.ballastsim.simulator.input;

import org.jspecify.annotations.NullMarked;
