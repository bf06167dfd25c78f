/** What plug-ins see of a schedule. */
@NullMarked
package org.ballastsim.simulator.schedule;

import org.jspecify.annotations.NullMarked;
