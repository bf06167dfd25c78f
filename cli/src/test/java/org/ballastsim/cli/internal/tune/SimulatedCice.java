package org.ballastsim.cli.internal.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleBiFunction;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.validation.internal.fit.Calibration;
import org.ballastsim.validation.internal.fit.Calibrator;

/** Makes folders like CICE's, whose logs come from a simulation with costs of its own. */
final class SimulatedCice {
    private static final String NAMELIST = """
            ! Made up for Ballast; CICE has not run it.
            &setup_nml
                dt  = 3600.0
                npt = 24
            /
            &grid_nml
                grid_type = 'displaced_pole'
                grid_file = '../grid.bin'
                kmt_file  = '../kmt.bin'
            /
            &domain_nml
                nprocs            = %d
                nx_global         = %d
                ny_global         = %d
                block_size_x      = %d
                block_size_y      = %d
                max_blocks        = -1
                processor_shape   = 'square-pop'
                distribution_type = '%s'
                distribution_wght = 'latitude'
            /
            """;

    private static final List<String> TIMERS =
            List.of("TimeLoop", "Dynamics", "Advection", "Column", "Shortwave", "Ridging", "Bound");

    private final Path root;
    private final int nx;
    private final int ny;
    private final List<String> truth;

    /** The {@code truth} changes the scenario of a folder, each entry as {@code --set} would. */
    SimulatedCice(Path root, int nx, int ny, List<String> truth) throws IOException {
        this.root = Files.createDirectories(root);
        this.nx = nx;
        this.ny = ny;
        this.truth = truth;
        ByteBuffer mask = ByteBuffer.allocate(4 * nx * ny);
        ByteBuffer latitudes = ByteBuffer.allocate(8 * nx * ny);
        for (int cell = 0; cell < nx * ny; cell++) {
            int row = cell / nx;
            double x = (double) (cell % nx) / nx;
            double y = (row + 1.0) / ny;
            mask.putInt(
                    y < 0.04
                                    || Math.hypot(1.6 * (x - 0.25), y - 0.6) < 0.27
                                    || Math.hypot(2 * (x - 0.7), y - 0.45) < 0.2
                            ? 0
                            : 1);
            latitudes.putDouble(Math.toRadians(-78 + 168 * y));
        }
        Files.write(root.resolve("kmt.bin"), mask.array());
        Files.write(root.resolve("grid.bin"), latitudes.array());
    }

    Path folder(String name, int ranks, int width, int height, String distribution) throws IOException {
        return folder(name, NAMELIST.formatted(ranks, nx, ny, width, height, distribution));
    }

    Path folder(String name, String namelist) throws IOException {
        Path folder = Files.createDirectory(root.resolve(name));
        Files.writeString(folder.resolve("ice_in"), namelist);
        return folder;
    }

    private Scenario scenario(Path folder) throws IOException {
        Path file = root.resolve("truth.yaml");
        Files.deleteIfExists(file);
        Outputs init = Outputs.of("init", folder, "-o", file);
        assertThat(init.status()).as(init.err()).isZero();
        Scenario scenario = Scenario.load(file);
        Files.delete(file);
        for (String change : truth) {
            scenario = scenario.with(change.split("=", 2)[0], change.split("=", 2)[1]);
        }
        return scenario;
    }

    double time(Path folder) throws IOException {
        return Study.of(scenario(folder)).compare().predictions().get(0).time();
    }

    /** Writes the folder's log, with all its times off by one factor. */
    Path run(Path folder, double factor) throws IOException {
        writeLog(folder, (timer, stat) -> 1);
        // A run that is held out has no say in the fit, so its residuals give what its timers would show.
        Calibration fit = Calibrator.calibrate(
                Study.of(scenario(folder).with("variants." + folder.getFileName() + ".measured.holdout", "true"))
                        .internal());
        List<Calibration.Residual> times =
                fit.verdict(fit.comparison().predictions().get(0)).residuals();
        writeLog(
                folder,
                (timer, stat) -> factor
                        * times.stream()
                                .filter(time -> time.timer().equals(timer.replace("TimeLoop", "total")))
                                .min(Comparator.comparing(time -> time.stat().equals(stat)
                                        ? 0
                                        : time.stat().equals("mean") ? 1 : 2))
                                .orElseThrow()
                                .predicted());
        return folder;
    }

    private static void writeLog(Path folder, ToDoubleBiFunction<String, String> seconds) throws IOException {
        var log = new StringBuilder(
                " Made by a simulation with invented costs, in the layout of CICE's log. CICE has not run.\n\n");
        String lines = "Timer %3d: %9s %10.4f seconds\n  Timer stats (node): min = %11.4f seconds\n"
                + "                      max = %11.4f seconds\n                      mean= %11.4f seconds\n";
        for (int n = 0; n <= TIMERS.size(); n++) {
            String timer = TIMERS.get(Math.max(0, n - 1));
            double most = seconds.applyAsDouble(timer, "max");
            log.append(String.format(
                    Locale.ROOT,
                    lines,
                    n + 1,
                    n == 0 ? "Total" : timer,
                    most,
                    seconds.applyAsDouble(timer, "min"),
                    most,
                    seconds.applyAsDouble(timer, "mean")));
        }
        Files.writeString(folder.resolve("ice_diag.d"), log);
    }
}
