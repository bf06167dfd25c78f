/** The plug-in interface for kinds of phase. */
@NullMarked
package org.ballastsim.patterns;

import org.jspecify.annotations.NullMarked;
