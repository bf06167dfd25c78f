/** The entry point for MPJ Express's launcher. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.cli;
