/** The main class, which picks a command and turns failures into an exit status. */
@NullMarked
package org.ballastsim.cli.internal;

import org.jspecify.annotations.NullMarked;
