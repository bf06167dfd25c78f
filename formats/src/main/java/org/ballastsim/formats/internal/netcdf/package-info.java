/** Reads NetCDF files of all four forms. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.formats.internal.netcdf;
