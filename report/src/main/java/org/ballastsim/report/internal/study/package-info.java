/** Reports advice, searches, the quality of partitions, and the catalogue. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.report.internal.study;
