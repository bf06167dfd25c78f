/** Finds plug-ins by name. */
@NullMarked
package org.ballastsim.simulator.internal.plugin;

import org.jspecify.annotations.NullMarked;
