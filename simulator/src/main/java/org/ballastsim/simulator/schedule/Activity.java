package org.ballastsim.simulator.schedule;

/** Something that the ranks do in a phase. Only Ballast makes these, at a phase type's request. */
public interface Activity {}
