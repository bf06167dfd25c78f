/** NetCDF files of all four forms. */
@NullMarked
package org.ballastsim.scenarios.internal.netcdf;

import org.jspecify.annotations.NullMarked;
