/** Expressions: text to terms with checked units, and terms to numbers for batches of cells. */
@NullMarked
package org.ballastsim.simulator.internal.expression;

import org.jspecify.annotations.NullMarked;
