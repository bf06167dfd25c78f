/** Takes partitions from other programs, by running them or by reading their files. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.partitioners.internal.external;
