/** The HTML page: this package bins the data, and the scripts among its resources draw it. */
@NullMarked
package org.ballastsim.report.internal.page;

import org.jspecify.annotations.NullMarked;
