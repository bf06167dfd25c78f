/** The cells of a model: how they are joined, the numbers on them, and who owns them. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.domain;
