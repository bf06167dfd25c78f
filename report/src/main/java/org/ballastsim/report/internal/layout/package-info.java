/** What tuning a coupled model found, as text and as data. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.report.internal.layout;
