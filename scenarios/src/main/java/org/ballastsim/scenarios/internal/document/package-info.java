/** Scenario files as trees of settings, and the ways in which one tree changes another. */
@NullMarked
package org.ballastsim.scenarios.internal.document;

import org.jspecify.annotations.NullMarked;
