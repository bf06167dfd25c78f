/** Reports how fast each variant is. */
@NullMarked
package org.ballastsim.report.internal.comparison;

import org.jspecify.annotations.NullMarked;
