/** What Ballast's own partitioners and phases tell each other about a partition. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal.partition;
