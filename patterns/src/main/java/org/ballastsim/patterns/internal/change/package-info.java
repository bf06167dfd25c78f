/** What-if changes: each rewrites a script, and says what the real code must satisfy for that to be legal. */
@NullMarked
package org.ballastsim.patterns.internal.change;

import org.jspecify.annotations.NullMarked;
