/** The built-in partitioners. */
@NullMarked
package org.ballastsim.partitioners.internal;

import org.jspecify.annotations.NullMarked;
