/** What the packs share when they read run folders: the ends of a log, the land, and the frame of the scenario. */
@NullMarked
package org.ballastsim.models.internal.pack.folder;

import org.jspecify.annotations.NullMarked;
