/** Reports why ranks wait. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.report.internal.explanation;
