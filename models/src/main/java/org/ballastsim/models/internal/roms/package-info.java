/** The ocean model ROMS: its input file, its tiles, its log and its step. */
@NullMarked
package org.ballastsim.models.internal.roms;

import org.jspecify.annotations.NullMarked;
