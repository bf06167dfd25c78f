/** Weighs cells, and cuts or renumbers them for balance. */
@NullMarked
package org.ballastsim.partitioners.internal.balance;

import org.jspecify.annotations.NullMarked;
