/** The places and phrases that all messages share. A package named internal may change at any time. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal;
