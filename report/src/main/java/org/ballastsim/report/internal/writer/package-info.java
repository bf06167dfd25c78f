/** Writes tables, figures, JSON and CSV, none of which depends on the locale. */
@NullMarked
package org.ballastsim.report.internal.writer;

import org.jspecify.annotations.NullMarked;
