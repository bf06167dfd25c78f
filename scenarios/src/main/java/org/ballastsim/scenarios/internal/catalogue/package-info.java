/** Lists the names that a scenario can use. */
@NullMarked
package org.ballastsim.scenarios.internal.catalogue;

import org.jspecify.annotations.NullMarked;
