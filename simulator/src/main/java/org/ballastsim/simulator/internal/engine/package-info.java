/**
 * The two simulated replays. {@code CostModel}, {@code Clock} and {@code Inbox} hold the timing rules; the engines differ
 * only in the order in which they apply them.
 */
@NullMarked
package org.ballastsim.simulator.internal.engine;

import org.jspecify.annotations.NullMarked;
