/** Opens and decodes users' files. Every reader goes through here, so each quirk is handled once. */
@NullMarked
package org.ballastsim.formats.internal.text;

import org.jspecify.annotations.NullMarked;
