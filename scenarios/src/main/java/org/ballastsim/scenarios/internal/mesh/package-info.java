/** The files of unstructured meshes. */
@NullMarked
package org.ballastsim.scenarios.internal.mesh;

import org.jspecify.annotations.NullMarked;
