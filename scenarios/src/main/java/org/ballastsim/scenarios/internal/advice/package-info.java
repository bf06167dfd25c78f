/** Which changes are worth making, alone and together. */
@NullMarked
package org.ballastsim.scenarios.internal.advice;

import org.jspecify.annotations.NullMarked;
