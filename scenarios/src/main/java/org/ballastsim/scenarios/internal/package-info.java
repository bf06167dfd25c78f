/** From a scenario's settings to something that can be replayed. */
@NullMarked
package org.ballastsim.scenarios.internal;

import org.jspecify.annotations.NullMarked;
