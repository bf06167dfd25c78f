/** Reads graph files. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.formats.internal.graph;
