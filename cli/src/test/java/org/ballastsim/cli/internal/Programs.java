package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Outside programs that some tests need. */
public final class Programs {
    private Programs() {}

    public static void requireMpi(String mpi) {
        if (mpi.endsWith("mpj")) {
            require("libmpj-java", "mpjrun");
        } else {
            require("openmpi-bin", "mpirun.openmpi");
        }
    }

    /** Skips the test if the program is not on the PATH, except in CI, which installs them all. */
    public static Path require(String debianPackage, String... names) {
        Optional<Path> found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Arrays.stream(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        String message = names[0] + " was not found; to run this test, install it (Debian: " + debianPackage + ")";
        assertThat(found.isPresent() || System.getenv("BALLAST_ALL_TESTS") == null)
                .as(message)
                .isTrue();
        if (found.isEmpty()) {
            System.err.println("Skipped: " + message);
        }
        assumeTrue(found.isPresent(), message);
        return found.get();
    }

    /** Other people's grids and answers are not ours to ship. */
    static boolean hasReference() {
        boolean named = System.getenv("BALLAST_REFERENCE") != null;
        if (!named) {
            System.err.println(
                    "Skipped: tests on real models' files; to run them, name their folder in BALLAST_REFERENCE");
        }
        return named;
    }
}
