/** The phase script: what a model does in each time step, whatever the partition. */
@NullMarked
package org.ballastsim.patterns.internal.script;

import org.jspecify.annotations.NullMarked;
