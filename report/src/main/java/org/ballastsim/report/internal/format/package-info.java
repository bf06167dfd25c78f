/** Picks the text, JSON or CSV report of a result. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.report.internal.format;
