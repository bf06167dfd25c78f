/** The atmosphere model WRF: its namelist, its decomposition, its logs and its step. */
@NullMarked
package org.ballastsim.models.internal.wrf;

import org.jspecify.annotations.NullMarked;
