/** Finds plug-ins by name. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal.plugin;
