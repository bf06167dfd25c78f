/** NEMO 4.2: its subdomains and its namelist. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.models.internal.nemo;
