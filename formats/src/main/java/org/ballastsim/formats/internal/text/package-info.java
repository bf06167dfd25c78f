/** Opens and decodes users' files. Every reader goes through here, so each quirk is handled once. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.formats.internal.text;
