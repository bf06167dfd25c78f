package org.ballastsim.models.internal.pack.coupled;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.ballastsim.formats.internal.text.InputFile;

/**
 * What a coupled run measured: its seconds in all, and those of each component's slowest rank, without waiting for
 * others.
 */
public record Timing(Path file, double days, double total, Map<String, Double> seconds) {
    /** A component that took no time is a stub, and is left out. */
    public Timing {
        if (!(days > 0 && total > 0 && Double.isFinite(days * total))) {
            throw InputFile.of(file)
                    .error("it does not say how many days were run, and in what time; is it cut short?");
        }
        seconds = new LinkedHashMap<>(seconds);
        seconds.values().removeIf(time -> !(time > 0));
        if (seconds.isEmpty()) {
            throw InputFile.of(file).error("it has no time for any component; is it cut short?");
        }
    }
}
