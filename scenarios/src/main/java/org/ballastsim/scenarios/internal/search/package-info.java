/** The search for the best configuration within a budget. */
@NullMarked
package org.ballastsim.scenarios.internal.search;

import org.jspecify.annotations.NullMarked;
