/** Expressions: text to terms with checked units, and terms to numbers for batches of cells. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal.expression;
