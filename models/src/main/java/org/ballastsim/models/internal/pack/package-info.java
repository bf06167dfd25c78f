/** What a model pack provides, and what packs share. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.models.internal.pack;
