package org.ballastsim.mpi.internal.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeLibrariesTest {
    @TempDir
    Path folder;

    private Path file(String name) throws IOException {
        Path file = folder.toRealPath().resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.createFile(file).toFile().setExecutable(true)).isTrue();
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        "lib/release/libmpi.so.12, libmpi.so.40, SLURM_PROCID",
        "lib/libmpich.so.12, libmpi.so.40, PMIX_RANK",
        "lib64/libmpi.so.40, libmpich.so.12, PMI_RANK"
    })
    void underSrunTheLibraryBesideMpirunIsTheOnlyOneTried(String own, String other, String variable)
            throws IOException {
        Path library = file("module/" + own);
        Map<String, String> environment = Map.of(
                variable, "0", "LD_LIBRARY_PATH", "" + file("system/" + other).getParent());
        assertThat(NativeLibraries.candidates(Optional.of(file("module/bin/mpirun")), environment))
                .containsExactly(library.toString());
    }

    @Test
    void aModuleWithNoMpirunWinsOverTheSystem() throws IOException {
        Path library = file("cray/lib/libmpi_cray.so.12");
        assertThat(NativeLibraries.candidates(Optional.empty(), Map.of("LD_LIBRARY_PATH", "" + library.getParent())))
                .containsExactly(library.toString());
    }

    @Test
    void aLauncherThatStartsOnlyItsOwnFamilyGetsThat() throws IOException {
        file("module/lib/libmpi.so.12");
        List<String> tried =
                NativeLibraries.candidates(Optional.of(file("module/bin/mpirun")), Map.of("OMPI_COMM_WORLD_RANK", "0"));
        assertThat(tried).containsExactly("libmpi.so.40", "libmpi.40.dylib");
    }

    @Test
    void aModulesMpiexecWinsOverTheSystemsMpirun() throws IOException {
        Path mpiexec = file("module/bin/mpiexec");
        String path = mpiexec.getParent()
                + File.pathSeparator
                + file("system/bin/mpirun").getParent();
        assertThat(Mpirun.find(Map.of("PATH", path))).contains(mpiexec);
    }
}
