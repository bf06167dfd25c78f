/** The partitioners that are other people's programs. */
@NullMarked
package org.ballastsim.partitioners.internal.outside;

import org.jspecify.annotations.NullMarked;
