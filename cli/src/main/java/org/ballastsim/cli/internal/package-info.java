/** The main class, which picks a command and turns failures into an exit status. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.cli.internal;
