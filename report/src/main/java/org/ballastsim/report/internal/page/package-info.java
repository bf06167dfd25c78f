/** The HTML page: this package bins the data, and the scripts among its resources draw it. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.report.internal.page;
