/** Reads the files of unstructured meshes. */
@NullMarked
package org.ballastsim.formats.internal.mesh;

import org.jspecify.annotations.NullMarked;
