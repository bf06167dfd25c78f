/** Reads the files of unstructured meshes. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.formats.internal.mesh;
