/** The search for the best configuration within a budget. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios.internal.search;
