/** Reports how fast each variant is. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.report.internal.comparison;
