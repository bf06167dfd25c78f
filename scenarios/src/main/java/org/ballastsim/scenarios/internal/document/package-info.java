/** Scenario files as trees of settings, and the ways in which one tree changes another. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios.internal.document;
