/** A run in the forms that other tools read. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.report.internal.export;
