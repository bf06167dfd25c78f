/** Takes partitions from other programs, by running them or by reading their files. */
@NullMarked
package org.ballastsim.partitioners.internal.external;

import org.jspecify.annotations.NullMarked;
