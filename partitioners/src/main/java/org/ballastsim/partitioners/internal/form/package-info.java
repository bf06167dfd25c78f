/** Writes a partition in the form that another program reads. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.partitioners.internal.form;
