/** Weighs cells, and cuts or renumbers them for balance. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.partitioners.internal.balance;
