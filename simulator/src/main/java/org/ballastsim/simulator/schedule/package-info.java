/** What plug-ins see of a schedule. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.schedule;
