package org.ballastsim.simulator.internal;

/**
 * A position in the user's input.
 *
 * @param source the file or option
 * @param line counted from 1; 0 where lines mean nothing
 * @param key the dotted path of the key, as {@code --set} takes it; empty at the top
 */
public record Place(Source source, int line, String key) {
    private static final int LONGEST_KEY = 400;

    /** The place of a key or list item below this one. */
    public Place child(String name, int childLine) {
        return new Place(source, childLine, key.isEmpty() ? name : key + "." + name);
    }

    @Override
    public String toString() {
        return source.name()
                + (line > 0 ? ":" + line : "")
                + (key.isEmpty() ? "" : ": " + Wording.shortened(key, LONGEST_KEY));
    }
}
