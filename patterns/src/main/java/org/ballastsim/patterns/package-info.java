/** The plug-in interface for kinds of phase. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.patterns;
