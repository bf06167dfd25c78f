/** Fields from files. */
@NullMarked
package org.ballastsim.scenarios.internal.field;

import org.jspecify.annotations.NullMarked;
