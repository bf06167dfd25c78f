package org.ballastsim.models.internal.pack.coupled;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.ballastsim.formats.internal.profile.ProfileFormat;

/** All that Ballast knows of one driver of coupled models. List it in {@code ModelPacks}. */
public interface DriverPack {
    /** Whether a folder or a file is this driver's. */
    boolean recognises(Path source);

    /** The layouts that a source has. The first is the one that it is set to; any others ran earlier, or are listed. */
    List<CoupledCase> read(Path source, Consumer<String> warnings);

    /** The tables of timers that only this driver's runs leave. */
    default List<ProfileFormat> timerFormats() {
        return List.of();
    }
}
