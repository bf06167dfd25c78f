/** Graphs from files. */
@NullMarked
package org.ballastsim.scenarios.internal.graph;

import org.jspecify.annotations.NullMarked;
