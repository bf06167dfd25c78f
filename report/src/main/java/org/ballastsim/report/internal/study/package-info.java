/** Reports advice, searches, the quality of partitions, and the catalogue. */
@NullMarked
package org.ballastsim.report.internal.study;

import org.jspecify.annotations.NullMarked;
