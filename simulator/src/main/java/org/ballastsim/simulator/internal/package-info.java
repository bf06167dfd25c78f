/** Limits and wording that every module shares. Like every package named internal, it may change at any time. */
@NullMarked
package org.ballastsim.simulator.internal;

import org.jspecify.annotations.NullMarked;
