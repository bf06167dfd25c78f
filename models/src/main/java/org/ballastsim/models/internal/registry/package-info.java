/** Lists the model packs. Other modules reach a model only through this list. */
@NullMarked
package org.ballastsim.models.internal.registry;

import org.jspecify.annotations.NullMarked;
