/**
 * The two simulated replays. {@code CostModel}, {@code Clock} and {@code Inbox} hold the timing rules; the engines
 * differ only in the order in which they apply them.
 */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal.engine;
