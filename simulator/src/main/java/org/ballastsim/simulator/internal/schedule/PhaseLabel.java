package org.ballastsim.simulator.internal.schedule;

/**
 * The phase that a step belongs to.
 *
 * @param path the names of its regions and its own, joined by {@code /}
 * @param type the phase type, such as {@code halo}
 */
public record PhaseLabel(String path, String type) {}
