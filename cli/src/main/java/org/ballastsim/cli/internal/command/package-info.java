/** The commands: each parses its options, calls a study, and prints. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.cli.internal.command;
