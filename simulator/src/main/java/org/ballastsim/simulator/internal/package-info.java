/** The places and phrases that all messages share. A package named internal may change at any time. */
@NullMarked
package org.ballastsim.simulator.internal;

import org.jspecify.annotations.NullMarked;
