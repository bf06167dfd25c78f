/** What-if changes: each rewrites a script, and says what the real code must satisfy for that to be legal. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.patterns.internal.change;
