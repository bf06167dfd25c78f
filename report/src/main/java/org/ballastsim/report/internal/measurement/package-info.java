/** Reports the studies that rest on measurements. */
@NullMarked
package org.ballastsim.report.internal.measurement;

import org.jspecify.annotations.NullMarked;
