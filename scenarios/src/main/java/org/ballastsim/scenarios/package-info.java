/**
 * Ballast from Java: load a {@link org.ballastsim.scenarios.Scenario}, hand it to a {@link
 * org.ballastsim.scenarios.Study}, and read the result. Times are seconds.
 */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios;
