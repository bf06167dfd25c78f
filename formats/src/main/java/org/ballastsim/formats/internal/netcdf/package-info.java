/** Reads NetCDF files of all four forms. */
@NullMarked
package org.ballastsim.formats.internal.netcdf;

import org.jspecify.annotations.NullMarked;
