/** Reads graph files. */
@NullMarked
package org.ballastsim.formats.internal.graph;

import org.jspecify.annotations.NullMarked;
