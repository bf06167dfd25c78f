package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes NetCDF files with NetCDF's own ncgen. */
public final class Ncgen {
    private Ncgen() {}

    /** {@code cdl} is what stands between the outer braces. */
    public static Path make(Path file, String form, String cdl) throws IOException, InterruptedException {
        String ncgen = Programs.require("netcdf-bin", "ncgen").toString();
        Path source = Files.writeString(file.resolveSibling(file.getFileName() + ".cdl"), "netcdf f {\n" + cdl + "}\n");
        assertThat(new ProcessBuilder(ncgen, "-k", form, "-o", file.toString(), source.toString())
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
        return file;
    }
}
