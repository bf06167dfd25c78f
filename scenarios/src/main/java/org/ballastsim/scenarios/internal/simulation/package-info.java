/** Simulates prepared runs for the studies, and adds up their times. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios.internal.simulation;
