package org.ballastsim.scenarios.internal;

import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.schedule.Schedule;

/** A variant that is ready to be replayed. */
public record Setup(String name, Domain domain, Partition partition, Schedule schedule, Machine machine, Span span) {}
