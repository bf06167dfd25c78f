/** What all commands have in common. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.cli.internal.base;
