/** Lists the partitioners. */
@NullMarked
package org.ballastsim.partitioners.internal.registry;

import org.jspecify.annotations.NullMarked;
