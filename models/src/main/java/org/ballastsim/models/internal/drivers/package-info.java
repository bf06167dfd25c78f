/**
 * The drivers of coupled models: MCT and NUOPC under CIME, NUOPC alone, UFS and OASIS. They share some of their files.
 */
@org.jspecify.annotations.NullMarked
package org.ballastsim.models.internal.drivers;
