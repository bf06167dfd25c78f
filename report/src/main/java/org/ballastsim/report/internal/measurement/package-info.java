/** Reports the studies that rest on measurements. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.report.internal.measurement;
