/** MPAS-Ocean and MPAS-Seaice: their namelists, their partition files, their logs and their steps. */
@NullMarked
package org.ballastsim.models.internal.mpas;

import org.jspecify.annotations.NullMarked;
