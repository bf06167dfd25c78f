/** Reads the profiles and timer tables that tools write. */
@NullMarked
package org.ballastsim.formats.internal.profile;

import org.jspecify.annotations.NullMarked;
