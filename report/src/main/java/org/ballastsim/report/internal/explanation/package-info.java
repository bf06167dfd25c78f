/** Reports why ranks wait. */
@NullMarked
package org.ballastsim.report.internal.explanation;

import org.jspecify.annotations.NullMarked;
