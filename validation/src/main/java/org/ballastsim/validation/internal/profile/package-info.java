/** The profiles and timer tables that models and tools write. */
@NullMarked
package org.ballastsim.validation.internal.profile;

import org.jspecify.annotations.NullMarked;
