package org.ballastsim.simulator.internal;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where some settings came from.
 *
 * @param name what messages call it: a file as the user named it, or an option such as {@code --set}
 * @param folder what its relative paths start from; null for a built-in example, whose files are built in too
 */
public record Source(String name, @Nullable Path folder) {}
