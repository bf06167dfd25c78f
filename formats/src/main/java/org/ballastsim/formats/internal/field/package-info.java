/** Reads files that hold a number for each cell. */
@NullMarked
package org.ballastsim.formats.internal.field;

import org.jspecify.annotations.NullMarked;
