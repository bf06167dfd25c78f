/** What Ballast's own partitioners and phases tell each other about a partition. */
@NullMarked
package org.ballastsim.simulator.internal.partition;

import org.jspecify.annotations.NullMarked;
