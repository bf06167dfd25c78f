/** The models that are built on FMS, such as MOM5, MOM6 and SIS2. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.models.internal.fms;
