/** What a model pack provides, and what packs share. */
@NullMarked
package org.ballastsim.models.internal.pack;

import org.jspecify.annotations.NullMarked;
