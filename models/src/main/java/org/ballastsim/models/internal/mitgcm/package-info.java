/** MITgcm: its sizes, its tiles and facets, its log and its step. */
@NullMarked
package org.ballastsim.models.internal.mitgcm;

import org.jspecify.annotations.NullMarked;
