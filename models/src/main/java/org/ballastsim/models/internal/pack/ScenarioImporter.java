package org.ballastsim.models.internal.pack;

import java.nio.file.Path;
import org.ballastsim.formats.internal.text.InputFile;

/** Writes a first scenario from a model's own settings. */
public interface ScenarioImporter {
    /** What the model calls that file. */
    String fileName();

    /** What marks a file as the model's, for messages. */
    String description();

    boolean recognises(InputFile file);

    ScenarioDraft scenario(Path settings, InitOptions options);
}
