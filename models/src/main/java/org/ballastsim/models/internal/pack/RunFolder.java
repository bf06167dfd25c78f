package org.ballastsim.models.internal.pack;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.ballastsim.formats.internal.profile.Profile;

/**
 * One run, as the model left it or is about to make it.
 *
 * @param name what its variant is called
 * @param ranks empty if neither its log nor its settings say
 * @param log empty if it has not run yet
 */
public record RunFolder(
        String name, Path folder, Path settings, int steps, OptionalInt ranks, Optional<InitOptions.Log> log) {
    public Optional<Profile> timers() {
        return log.map(InitOptions.Log::profile);
    }

    public boolean hasTimer(String timer) {
        return timers().flatMap(profile -> profile.find(timer)).isPresent();
    }
}
