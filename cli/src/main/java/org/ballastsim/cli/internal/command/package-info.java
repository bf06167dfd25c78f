/** The commands: each parses its options, calls a study, and prints. */
@NullMarked
package org.ballastsim.cli.internal.command;

import org.jspecify.annotations.NullMarked;
