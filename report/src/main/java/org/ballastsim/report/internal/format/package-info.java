/** Picks the text, JSON or CSV report of a result. */
@NullMarked
package org.ballastsim.report.internal.format;

import org.jspecify.annotations.NullMarked;
