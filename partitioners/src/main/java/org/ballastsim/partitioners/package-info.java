/** The plug-in interface for partitioners. */
@NullMarked
package org.ballastsim.partitioners;

import org.jspecify.annotations.NullMarked;
