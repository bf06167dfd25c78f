/** NEMO 4.2: its subdomains and its namelist. */
@NullMarked
package org.ballastsim.models.internal.nemo;

import org.jspecify.annotations.NullMarked;
