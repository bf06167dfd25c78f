/** Reads the profiles and timer tables that tools write. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.formats.internal.profile;
