package org.ballastsim.models.internal.pack;

import java.nio.file.Path;
import java.util.Optional;

/**
 * One run, as the model left it or is about to make it.
 *
 * @param name what its variant is called
 * @param log empty if it has not run yet
 */
public record RunFolder(String name, Path folder, Path settings, int steps, Optional<InitOptions.Log> log) {}
