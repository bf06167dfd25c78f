/** Lists the partitioners. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.partitioners.internal.registry;
