/** Simulates prepared runs for the studies, and adds up their times. */
@NullMarked
package org.ballastsim.scenarios.internal.simulation;

import org.jspecify.annotations.NullMarked;
