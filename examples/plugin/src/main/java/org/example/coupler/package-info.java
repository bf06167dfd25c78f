/** A partitioner and a phase type, as a plug-in for Ballast. */
@NullMarked
package org.example.coupler;

import org.jspecify.annotations.NullMarked;
