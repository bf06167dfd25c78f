/** Writes tables, figures, JSON and CSV, none of which depends on the locale. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.report.internal.writer;
