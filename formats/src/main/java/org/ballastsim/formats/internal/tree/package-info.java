/** Reads YAML and JSON as trees of settings, and writes YAML. */
@NullMarked
package org.ballastsim.formats.internal.tree;

import org.jspecify.annotations.NullMarked;
