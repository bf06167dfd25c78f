/** Where a command's results, warnings and progress go. */
@NullMarked
package org.ballastsim.cli.internal.output;

import org.jspecify.annotations.NullMarked;
