/** Reads files that hold a number for each cell. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.formats.internal.field;
