/** Reads YAML and JSON as trees of settings, and writes YAML. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.formats.internal.tree;
