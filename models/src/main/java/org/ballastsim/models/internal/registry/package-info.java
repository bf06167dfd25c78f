/** Lists the model packs. Other modules reach a model only through this list. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.models.internal.registry;
