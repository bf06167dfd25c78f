/** The plug-in interface for partitioners. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.partitioners;
