/** Lists the names that a scenario can use. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios.internal.catalogue;
