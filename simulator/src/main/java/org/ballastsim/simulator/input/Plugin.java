package org.ballastsim.simulator.input;

import java.util.List;

/** Something that a scenario picks by name. Help and "did you mean" are built from these methods. */
public interface Plugin {
    /** The word that picks it. */
    String name();

    /** One line for {@code ballast list}. */
    String description();

    /** The keys that it reads. Any other is refused before it is called. */
    List<String> keys();
}
