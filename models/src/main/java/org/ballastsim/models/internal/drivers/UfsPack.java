package org.ballastsim.models.internal.drivers;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.ballastsim.models.internal.pack.coupled.CoupledCase;
import org.ballastsim.models.internal.pack.coupled.DriverPack;

/** The Unified Forecast System, whose NUOPC driver has its layout and its order in one file. */
public final class UfsPack implements DriverPack {
    private static final String NAME = "(.*\\.)?(ufs|nems)\\.configure";

    @Override
    public boolean recognises(Path source) {
        return new CaseFiles(source).standsFor(NAME);
    }

    @Override
    public List<CoupledCase> read(Path source, Consumer<String> warnings) {
        var files = new CaseFiles(source);
        var settings =
                new UfsSettings(files, new EsmfConfig(files.settings(NAME).orElseThrow()));
        return List.of(new CoupledCase(
                files.name(),
                source,
                settings.layout(),
                CimePack.timers(files, settings, settings.layout(), warnings),
                settings));
    }
}
