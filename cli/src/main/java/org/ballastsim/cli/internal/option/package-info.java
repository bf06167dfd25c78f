/** The options that several commands share. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.cli.internal.option;
