/** Where a command's results, warnings and progress go. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.cli.internal.output;
