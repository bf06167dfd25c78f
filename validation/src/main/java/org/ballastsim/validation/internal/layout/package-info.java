/** Shares the nodes of a coupled run among its components, from the times that they took. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.validation.internal.layout;
