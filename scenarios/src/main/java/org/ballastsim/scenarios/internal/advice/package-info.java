/** Which changes are worth making, alone and together. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios.internal.advice;
