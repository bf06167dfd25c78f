/** Opening and decoding users' files. Every reader goes through here, so each quirk is handled once. */
@NullMarked
package org.ballastsim.scenarios.internal.text;

import org.jspecify.annotations.NullMarked;
