/** A run in the forms that other tools read. */
@NullMarked
package org.ballastsim.report.internal.export;

import org.jspecify.annotations.NullMarked;
