/** What CICE prints: its settings at the head of a log, and its timers at the end. */
@NullMarked
package org.ballastsim.models.internal.cice.log;

import org.jspecify.annotations.NullMarked;
