/** The phase script: what a model does in each time step, whatever the partition. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.patterns.internal.script;
