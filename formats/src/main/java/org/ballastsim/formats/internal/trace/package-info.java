/** What each rank of a real run did: Ballast's own recordings, and OTF2. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.formats.internal.trace;
