/** Writes a partition in the form that another program reads. */
@NullMarked
package org.ballastsim.partitioners.internal.form;

import org.jspecify.annotations.NullMarked;
