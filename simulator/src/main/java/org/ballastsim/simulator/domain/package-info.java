/** The cells of a model: how they are joined, the numbers on them, and who owns them. */
@NullMarked
package org.ballastsim.simulator.domain;

import org.jspecify.annotations.NullMarked;
