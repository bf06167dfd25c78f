/** The options that several commands share. */
@NullMarked
package org.ballastsim.cli.internal.option;

import org.jspecify.annotations.NullMarked;
