/** From a model's run folders to the best setting, with a gain and a range. */
@NullMarked
package org.ballastsim.validation.internal.tune;

import org.jspecify.annotations.NullMarked;
