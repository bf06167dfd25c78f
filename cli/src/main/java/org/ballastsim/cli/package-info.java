/** The entry point for MPJ Express's launcher. */
@NullMarked
package org.ballastsim.cli;

import org.jspecify.annotations.NullMarked;
