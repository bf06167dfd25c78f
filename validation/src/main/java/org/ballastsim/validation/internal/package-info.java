/** Predictions held against measurements. */
@NullMarked
package org.ballastsim.validation.internal;

import org.jspecify.annotations.NullMarked;
