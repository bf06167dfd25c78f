package org.ballastsim.simulator.internal.schedule;

/** The phase that a step belongs to: its path, such as {@code evp/velocity}, and its type, such as {@code halo}. */
public record PhaseLabel(String path, String type) {}
