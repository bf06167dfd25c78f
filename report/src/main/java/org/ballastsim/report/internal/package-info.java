/** Results as text, JSON and CSV. Every form is made from the same result, and none depends on the locale. */
@NullMarked
package org.ballastsim.report.internal;

import org.jspecify.annotations.NullMarked;
