/** First scenarios, written from the files that a user has. */
@NullMarked
package org.ballastsim.scenarios.internal.start;

import org.jspecify.annotations.NullMarked;
